package dev.tenon.mcp.server;

import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.ElicitFormRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The approver that asks the client's user. */
final class UserApproval {
    /** Accepting or declining is the whole answer. */
    private static final Map<String, Object> NO_FIELDS = Map.of("type", "object", "properties", Map.of());

    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private UserApproval() {}

    static boolean ask(PreparedCall call, ToolContext context) {
        McpSyncServerExchange client = context.get(McpCall.KEY).exchange();
        if (!showsForms(client.getClientCapabilities())) {
            throw new ToolException(call.name() + " was not run: it needs a person's approval, and this client"
                    + " cannot ask for it. Tell the user to use one that supports elicitation.");
        }
        // Never shortened, since the person approves what is shown.
        String question = "Allow " + call.name() + " to run with these arguments?\n" + visible(call.arguments());
        ElicitResult answer = client.createElicitation(
                ElicitFormRequest.builder(question, NO_FIELDS).build());
        return answer.action() == ElicitResult.Action.ACCEPT;
    }

    /** Writes as JSON's escapes what could hide or reorder a part of the question. */
    private static String visible(String json) {
        return UNSEEN.matcher(json)
                .replaceAll(found ->
                        found.group().chars().mapToObj("\\\\u%04x"::formatted).collect(Collectors.joining()));
    }

    private static boolean showsForms(@Nullable ClientCapabilities client) {
        var elicitation = client == null ? null : client.elicitation();
        // A client that names no mode means forms.
        return elicitation != null && (elicitation.form() != null || elicitation.url() == null);
    }
}
