package dev.tenon.tests.agent;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Usage;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import jakarta.validation.constraints.Max;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tools that wait, and a way to script the agents that call them. */
class Office {
    static final ContextKey<String> USER = ContextKey.of(String.class, "user");

    final List<String> ran = new CopyOnWriteArrayList<>();
    final List<String> keys = new CopyOnWriteArrayList<>();

    @Tool(value = "Exports the ledger.", deferred = true)
    String export(int year, ToolContext context) {
        if (year < 0) {
            throw new ToolException("No such year.");
        }
        ran.add("export " + year);
        keys.add(context.callKey());
        return "The export has started.";
    }

    @Tool(value = "Pays money back.", approval = true, cost = 1)
    String refund(@Max(1000) int euros, ToolContext context) {
        ran.add("refund " + euros);
        keys.add(context.callKey());
        return "Paid " + euros + ".";
    }

    @Tool(value = "Files a note.", cost = 3)
    String note(String text, ToolContext context) {
        ran.add("note " + text);
        keys.add(context.callKey());
        context.progress("Filing " + text);
        return context.runId() + " " + context.find(USER).orElse("nobody");
    }

    Agent.Builder agent(Model model) {
        return Agent.builder().model(model).tools(OfficeToolbox.of(this));
    }

    static ToolCall exporting(String id, int year) {
        return ToolCall.of(id, "export", "{\"year\":" + year + "}");
    }

    static ToolCall refunding(String id, int euros) {
        return ToolCall.of(id, "refund", "{\"euros\":" + euros + "}");
    }

    static ToolCall noting(String id, String text) {
        return ToolCall.of(id, "note", "{\"text\":\"" + text + "\"}");
    }

    static ToolCall handing(String id, String tool) {
        return ToolCall.of(id, tool, "{\"task\":\"Do it.\"}");
    }

    /** A model that makes these calls one to a reply, and then answers with the last result. It keeps no state. */
    static Model doing(ToolCall... calls) {
        return request -> {
            long done = request.messages().stream()
                    .filter(message -> message.role() == Message.Role.TOOL)
                    .count();
            ModelReply reply = done < calls.length
                    ? ModelReply.of("", calls[(int) done])
                    : ModelReply.of("Done: " + Runs.lastText(request));
            return reply.withUsage(Usage.of(90, 10));
        };
    }
}
