package dev.tenon.agent.internal.memory;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Budgets;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.internal.Log;
import dev.tenon.internal.Texts;
import dev.tenon.tool.Observation;

/** Cuts results: to what the model sees, and to what the run keeps. */
public final class Clipper {
    private static final int MIN_RESULT_TOKENS = 40;
    private static final int MAX_KEPT_CHARACTERS = 8 << 20;

    private final Budgets limits;
    private final Phrases phrases;
    private final Dialogue dialogue;

    public Clipper(AgentSettings settings, Dialogue dialogue) {
        this.limits = settings.limits();
        this.phrases = settings.phrases();
        this.dialogue = dialogue;
    }

    /** The part of a result that the model sees. The results of one reply share a third of the room. */
    public String shown(String result, RunState run, int callsInReply) {
        String head = Texts.head(result, Math.min(limits.resultLength(), MAX_KEPT_CHARACTERS));
        if (limits.contextWindow() > 0) {
            head = Tokens.head(head, Math.max(MIN_RESULT_TOKENS, Room.in(run, limits, dialogue) / 3 / callsInReply));
        }
        return head.length() == result.length() ? result : marked(head, result);
    }

    /** The part of a result that the run keeps. */
    public Observation kept(Observation result) {
        return withKeptMedia(withKeptText(result));
    }

    private Observation withKeptMedia(Observation result) {
        long bytes = 0;
        for (int i = 0; i < result.media().size(); i++) {
            bytes += result.media().get(i).size();
            if (bytes > Budgets.MEDIA_BYTES) {
                Log.warn("The media of a tool's result have over 40 MiB, and the run keeps only the first " + i
                        + ". Have the tool return fewer at a time.");
                String note = phrases.get(Phrase.MEDIA_CUT, "shown", String.valueOf(i));
                return new Observation.Success(
                        result.text() + note, result.media().subList(0, i));
            }
        }
        return result;
    }

    private Observation withKeptText(Observation result) {
        String text = result.text();
        if (text.length() <= MAX_KEPT_CHARACTERS) {
            return result;
        }
        Log.warn("A tool's result has " + text.length() + " characters, and the run keeps only the first "
                + MAX_KEPT_CHARACTERS + ". Have the tool return less, or a page at a time.");
        return Observations.withText(result, marked(Texts.head(text, MAX_KEPT_CHARACTERS), text));
    }

    private String marked(String head, String result) {
        String total = String.valueOf(result.length());
        // The mark counts against the limit too, unless it would leave no room for the result.
        int mark = phrases.get(Phrase.CLIPPED, "shown", total, "total", total).length();
        String shown = Texts.head(head, Math.max(head.length() - mark, head.length() / 2));
        return shown + phrases.get(Phrase.CLIPPED, "shown", String.valueOf(shown.length()), "total", total);
    }
}
