package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.Finds;
import dev.tenon.agent.internal.log.RequestForm;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelReply;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The dialogue of the tools that are on offer at this step. The offer is asked once a step, and again if the finds change. */
final class StepDialogue implements Dialogue {
    private final Engine engine;
    private final Session session;
    private final Predicate<ToolSpec> isPermitted;

    private List<ToolSpec> tools;
    private Dialogue current;
    private int step = -1;
    private boolean hadOpenCalls;
    private @Nullable Finds finds;

    StepDialogue(Engine engine, Session session, Predicate<ToolSpec> isPermitted) {
        this.engine = engine;
        this.session = session;
        this.isPermitted = isPermitted;
        this.tools = engine.catalogue.alwaysListed();
        this.current = engine.dialogue;
    }

    private Dialogue current() {
        RunState run = session.run();
        // While calls are open they may change what the offer says, so the next request must ask again.
        if (run.stepCount() != step
                || hadOpenCalls == run.open().isEmpty()
                || !run.finds().equals(finds)) {
            step = run.stepCount();
            hadOpenCalls = !run.open().isEmpty();
            finds = run.finds();
            List<ToolSpec> onOffer = engine.catalogue.onOffer(run, isPermitted);
            if (!onOffer.equals(tools)) {
                tools = onOffer;
                current = Dialogue.of(engine.settings, onOffer);
            }
        }
        return current;
    }

    @Override
    public RequestForm form() {
        return current().form();
    }

    @Override
    public long fixedTokens() {
        return current().fixedTokens();
    }

    @Override
    public Read read(ModelReply reply, RunState run) {
        return current().read(reply, run, text -> engine.catalogue.asSearchableCall(text, isPermitted));
    }

    @Override
    public Consumer<Delta> deltas(Consumer<Delta> sink) {
        return current().deltas(sink);
    }
}
