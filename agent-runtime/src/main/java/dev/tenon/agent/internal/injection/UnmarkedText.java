package dev.tenon.agent.internal.injection;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.model.Message;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds untrusted text that came before its label did: from an earlier build, or in messages from elsewhere. */
public final class UnmarkedText {
    private final List<String> untrustedTools;
    private final boolean hasUntrustedTool;

    /** The flag also counts the tools of children. */
    public UnmarkedText(List<ToolSpec> tools, boolean childHasUntrustedTool) {
        this.untrustedTools =
                tools.stream().filter(ToolSpec::untrusted).map(ToolSpec::name).toList();
        this.hasUntrustedTool = childHasUntrustedTool || !untrustedTools.isEmpty();
    }

    public boolean hasUntrustedTool() {
        return hasUntrustedTool;
    }

    /** Returns the entry that marks the run, if it needs one. */
    public @Nullable Entry markFor(RunState run) {
        if (!hasUntrustedTool || run.taint().source() != null) {
            return null;
        }
        for (String tool : untrustedTools) {
            if (run.taint().unmarkedTools().get(tool) != null) {
                return new Entry.Tainted("an earlier result of " + tool);
            }
        }
        List<Message> earlier = ((Entry.Asked) run.log().get(0)).earlier();
        boolean holdsResult = earlier.stream().anyMatch(message -> message.role() == Message.Role.TOOL);
        return holdsResult ? new Entry.Tainted("a result among the earlier messages") : null;
    }
}
