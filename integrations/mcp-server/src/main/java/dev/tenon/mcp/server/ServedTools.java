package dev.tenon.mcp.server;

import static java.util.Objects.requireNonNull;

import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;

/** Runs the calls of every revision: checks them, has them approved, and hands them to the toolbox. */
final class ServedTools {
    /** What a revision adds to the steps of a call. */
    interface Steps {
        /** Runs once the arguments are read. It may throw {@link InputRounds.Mismatch}, which the client then gets. */
        default void prepared(PreparedCall call, ToolContext.Builder context) {}

        /** Runs last before the tool. What it throws keeps the tool from running. */
        default void starting(ToolSpec tool) {}
    }

    private final Toolbox toolbox;
    private final Map<String, ServedTool> tools = new LinkedHashMap<>();
    private final BiPredicate<PreparedCall, ToolContext> approver;
    private final BiConsumer<McpCall, ToolContext.Builder> values;

    ServedTools(
            Toolbox toolbox,
            BiPredicate<PreparedCall, ToolContext> approver,
            BiConsumer<McpCall, ToolContext.Builder> values) {
        // Joined, so that a call needs approval if either its own spec or the listed one says so.
        this.toolbox = Toolbox.of(toolbox);
        this.approver = approver;
        this.values = values;
        toolbox.specs().forEach(spec -> tools.put(spec.name(), new ServedTool(spec)));
    }

    List<McpSchema.Tool> listed() {
        return tools.values().stream().map(ServedTool::listed).toList();
    }

    /** Runs a call of a listed tool, on this thread. */
    CallToolResult call(McpAsyncServerExchange exchange, CallToolRequest request, Steps steps) {
        Cancellation cancellation = Arrival.of(exchange.transportContext()).cancellation();
        ProgressRelay progress = new ProgressRelay(exchange, request.progressToken(), cancellation);
        McpCall call = new McpCall(new McpSyncServerExchange(exchange), progress);
        ToolContext.Builder context = ToolContext.builder()
                .value(McpCall.KEY, call)
                .cancellation(cancellation)
                .onProgress(progress::report);
        Observation seen;
        try {
            seen = run(request, call, context, steps);
        } catch (InputRounds.Mismatch e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // The SDK would send the client the message, which may hold a secret.
            seen = Observation.Failed.of(request.name(), e);
        } finally {
            progress.end();
        }
        return requireNonNull(tools.get(request.name())).result(seen, call.attached());
    }

    private Observation run(CallToolRequest request, McpCall call, ToolContext.Builder context, Steps steps) {
        String arguments = request.arguments() == null ? "{}" : Wire.write(request.arguments());
        Preparation preparation = toolbox.prepare(request.name(), arguments);
        PreparedCall prepared = preparation.call().orElse(null);
        if (prepared == null) {
            return preparation.refusal().orElseThrow();
        }
        if (prepared.spec().deferred()) {
            // Refused here, so that nobody is asked to approve what cannot run.
            return new Observation.Skipped("Not run: the result of " + prepared.name()
                    + " may come later, and only a Tenon agent can wait for it. Tell the user.");
        }
        steps.prepared(prepared, context);
        values.accept(call, context);
        return runIfApproved(prepared, context.build(), steps);
    }

    /** A client may cancel while the call waits for a thread, or for its approval. */
    private Observation runIfApproved(PreparedCall call, ToolContext context, Steps steps) {
        Cancellation cancellation = context.cancellation();
        if (call.spec().approval() && !cancellation.isCancelled() && !approver.test(call, context)) {
            return new Observation.Denied(
                    "Not run: " + call.name() + " needs a person's approval, which was not given. Tell the user.");
        }
        if (cancellation.isCancelled()) {
            return new Observation.Skipped(call.name() + " was not run: the call was cancelled.");
        }
        steps.starting(call.spec());
        return call.run(context);
    }
}
