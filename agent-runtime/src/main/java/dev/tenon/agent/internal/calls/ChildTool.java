package dev.tenon.agent.internal.calls;

import dev.tenon.internal.Unseen;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.TypedCall;
import dev.tenon.tool.dispatch.Codecs;
import dev.tenon.tool.dispatch.FieldWriter;
import dev.tenon.tool.dispatch.Fields;
import dev.tenon.tool.dispatch.GeneratedToolbox;
import dev.tenon.tool.dispatch.ToolTable;
import dev.tenon.tool.internal.Wording;
import org.jspecify.annotations.Nullable;

/** An agent as a toolbox of one tool. Its call goes through the user's wrappers like any other, and ends at a {@link ChildCall}. */
public final class ChildTool extends GeneratedToolbox {
    private static final String SCHEMA = """
            {"type":"object","properties":{"task":{"type":"string",\
            "description":"What to do, with all that is needed for it. The agent sees nothing else of this conversation."}},\
            "required":["task"],"additionalProperties":false}""";

    private final Delegate delegate;

    private record Task(String tool, String text) implements TypedCall {
        @Override
        public ToolCall toCall() {
            return FieldWriter.arguments().put("task", text, Codecs.STRING).toCall(tool);
        }
    }

    public ChildTool(String name, String description, Delegate delegate) {
        super(new ToolTable(spec(name, description, delegate)));
        this.delegate = delegate;
    }

    private static ToolSpec spec(String name, String description, Delegate delegate) {
        ToolSpec plain = ToolSpec.builder(name, description, SCHEMA).build();
        return (ToolSpec) Unseen.access().withChild(plain, delegate);
    }

    @Override
    protected @Nullable TypedCall read(String tool, Fields in) {
        in.expect("task");
        String task = in.required("task", Codecs.STRING.notBlank());
        return task != null && in.valid() ? new Task(tool, task) : null;
    }

    @Override
    protected Observation run(String tool, TypedCall call, ToolContext context) {
        return context.find(ChildCall.KEY)
                .filter(child -> child.isFor(delegate))
                .map(child -> child.work(((Task) call).text(), context))
                .orElseGet(() -> new Observation.Skipped(Wording.onlyInAgent(tool)));
    }
}
