package dev.tenon.agent.internal.memory;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.RequestForm;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.SentRequest;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.log.Window;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says when old messages leave the request, and what stands in for them. */
public final class Compactor {
    private static final int MAX_RECAP_TOKENS = 1000;
    private static final int MAX_QUOTED_GOAL = 1000;

    private final AgentSettings.Keeping keeping;
    private final Budgets limits;
    private final Phrases phrases;
    private final Dialogue dialogue;

    public Compactor(AgentSettings settings, Dialogue dialogue) {
        this.keeping = settings.keeping();
        this.limits = settings.limits();
        this.phrases = settings.phrases();
        this.dialogue = dialogue;
    }

    /**
     * Media go before any text does: those that the model has seen, and if the provider still refuses, the newest too.
     * Returns null if there is no need, or there are none.
     */
    public @Nullable Entry lightening(RunState run) {
        Window window = run.window();
        if (run.family().media().isEmpty() || (!hasOverflowed(run) && window.tokens() <= room(run))) {
            return null;
        }
        int unseen = window.sources().lastIndexOf(Window.Source.MODEL);
        int keepFrom = hasOverflowed(run) && !window.hasMediaBefore(unseen)
                ? window.messages().size()
                : unseen;
        return window.hasMediaBefore(keepFrom)
                ? new Entry.Lightened(keepFrom, phrases.get(Phrase.MEDIA_REMOVED))
                : null;
    }

    /** Whether the next request should be shortened, and can be. */
    public boolean isDue(RunState run) {
        boolean isTooLong = hasOverflowed(run)
                || run.window().exchanges() > 2L * keeping.exchanges()
                || run.window().tokens() > room(run);
        return isTooLong && !run.memory().compacted() && keepFrom(run) > 0;
    }

    /** A summary is not worth the last step, nor a second try after the provider refused it too. */
    public boolean wantsSummary(RunState run) {
        return keeping.summarizes()
                && run.memory().summary() == null
                && run.memory().overflows() < 2
                && run.spent().steps() + 1 < limits.steps()
                && !transcript(run).isBlank();
    }

    /** Whether a request that the provider refused for its size can be tried once more, shorter. */
    public boolean canRecover(RunState run) {
        if (run.window().hasMediaBefore(run.window().messages().size())) {
            return true;
        }
        boolean hasTried = hasOverflowed(run) && run.memory().compacted();
        return !hasTried && run.memory().overflows() < 3 && keepFrom(run, true) > 0;
    }

    public SentRequest summaryRequest(RunState run) {
        String instructions =
                phrases.get(Phrase.SUMMARIZE, "goal", Texts.clip(run.turn().goal(), MAX_QUOTED_GOAL));
        return new SentRequest(
                new RequestForm(instructions, List.of(), null, null),
                List.of(Message.user(transcript(run))),
                null,
                false);
    }

    /** The compaction that is due, with the model's summary if it wrote one, and else with a line for each message. */
    public Entry compaction(RunState run) {
        int keepFrom = keepFrom(run);
        long tokens = Math.min(MAX_RECAP_TOKENS, room(run, hasOverflowed(run)) / 6);
        String summary = run.memory().summary();
        String recap = summary == null || summary.isBlank()
                ? Recap.of(run, keepFrom, Recap.BRIEF, tokens)
                : Tokens.head(summary.strip(), tokens);
        String plan = run.plan()
                .map(current -> phrases.get(Phrase.COMPACTED_PLAN, "plan", current.toString()))
                .orElse("");
        return new Entry.Compacted(keepFrom, recap, phrases.get(Phrase.COMPACTED, "recap", recap) + plan);
    }

    private String transcript(RunState run) {
        return Recap.of(
                run,
                keepFrom(run),
                Integer.MAX_VALUE,
                Math.min(room(run), run.window().tokens()));
    }

    private int keepFrom(RunState run) {
        return keepFrom(run, hasOverflowed(run));
    }

    private int keepFrom(RunState run, boolean overflowed) {
        return Boundary.keepFrom(run, keeping.exchanges(), room(run, overflowed), overflowed);
    }

    /** After an overflow, the window as it is has proved too big, whatever the estimate says. */
    private long room(RunState run, boolean overflowed) {
        return overflowed ? Math.min(room(run), run.window().tokens()) : room(run);
    }

    private long room(RunState run) {
        return Room.in(run, limits, dialogue);
    }

    private static boolean hasOverflowed(RunState run) {
        return run.memory().overflows() > 0;
    }
}
