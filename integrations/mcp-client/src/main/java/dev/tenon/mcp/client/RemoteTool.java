package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Calls one tool of a server, and makes an observation of whatever happens. */
record RemoteTool(
        Connection connection,
        String remoteName,
        String name,
        UnwantedNulls nulls,
        HeaderArguments headers,
        boolean media) {
    private static final String UNCERTAIN = " It may have happened, so check before you try again.";
    private static final String ANOTHER_WAY = " Try another way, or tell the user.";

    Observation call(String arguments, ToolContext context) {
        if (context.cancellation().isCancelled()
                || context.deadline().filter(Instant.now()::isAfter).isPresent()) {
            return new Observation.Skipped(name + " was not run: it was cancelled, or no time was left.");
        }
        JsonNode given = ExactJson.parse(arguments);
        if (!given.isObject()) {
            return new Observation.InvalidArguments("Error: the arguments are too large or too deep to send.");
        }
        nulls.dropFrom(given);
        ObjectNode params = ExactJson.object().put("name", remoteName).set("arguments", given);
        try {
            return observe(
                    connection.ask(new Request(Request.CALL, params, headers.of(given), context::progress), context));
        } catch (Failure failure) {
            return explain(failure, context);
        }
    }

    private Observation observe(JsonNode result) {
        String type = result.path("resultType").asText("complete");
        if (type.equals("input_required")) {
            return needsInput(String.join(" ", result.path("inputRequests").findValuesAsText("message")), null);
        }
        if (!type.equals("complete")) {
            return new Observation.Interrupted(
                    "Error: " + name + " gave a kind of answer that this client does not know." + UNCERTAIN);
        }
        if (result.path("isError").asBoolean()) {
            String text = new ResultContent(result, false).text();
            return failed(text.isBlank() ? name + " failed, and gave no reason." : text, null);
        }
        ResultContent content = new ResultContent(result, media);
        return new Observation.Success(content.isEmpty() ? "Done." : content.text(), content.media());
    }

    private Observation explain(Failure failure, ToolContext context) {
        String why = failure.getMessage();
        return switch (failure.kind()) {
            case UNAVAILABLE -> {
                // The reason may hold the server's stderr, which is not for a model.
                ClientLog.warn("The MCP server of " + name + " is not available. " + why, failure.getCause());
                yield failed(name + " was not run, because its server is not available." + ANOTHER_WAY, failure);
            }
            case REFUSED, SESSION_LOST -> failed(name + " was not run. " + why + ANOTHER_WAY, failure);
            case ERROR -> failed(why.isBlank() ? "The server refused the call." : why, failure);
            case NEEDS_INPUT -> needsInput(why, failure);
            case TOO_LARGE ->
                failed(name + " ran, but its result is lost. " + why + " Ask for less at a time.", failure);
            case TIMED_OUT -> new Observation.TimedOut("Error: " + name + " did not answer in time." + UNCERTAIN);
            case CUT_OFF -> {
                if (!context.cancellation().isCancelled()) {
                    ClientLog.warn("The call of " + name + " broke off. " + why, failure.getCause());
                }
                // Not Failed, which an agent may retry: the request may have arrived.
                yield new Observation.Interrupted(
                        "Error: " + name + " was cut off before its server answered." + UNCERTAIN);
            }
        };
    }

    private Observation needsInput(String question, @Nullable Failure cause) {
        String said = question.isBlank() ? "" : " The server says: \"" + question + "\"";
        return failed(
                name + " did not finish, because its server needs input that this client cannot give." + ANOTHER_WAY
                        + said,
                cause);
    }

    private Observation failed(String text, @Nullable Throwable cause) {
        return Observation.Failed.of(name, new ToolException(text.replaceFirst("^Error: ", ""), cause));
    }
}
