package dev.tenon.agent;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Memory;
import dev.tenon.agent.internal.log.Observations;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.log.Window;
import dev.tenon.internal.Log;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;

/** The rules of {@link History} and the context window: when messages leave the request, which, and how big a result may be. */
final class Compactor {
    /** The share of the context window that a request may fill. The rest is for the reply, and for error in estimates. */
    private static final double FULL = 0.8;

    private static final int MAX_RECAP_TOKENS = 1000;
    private static final int MIN_RESULT_TOKENS = 40;
    private static final int MAX_KEPT_CHARACTERS = 8 << 20;

    private final Settings settings;
    private final Dialogue dialogue;

    Compactor(Settings settings, Dialogue dialogue) {
        this.settings = settings;
        this.dialogue = dialogue;
    }

    /** Returns how to shorten the next request, or null if there is no need or no way. */
    @Nullable
    Decision next(RunState run) {
        Window window = run.window();
        Memory memory = run.memory();
        boolean due = memory.overflows() > 0
                || window.exchanges() > 2L * settings.history.keeps
                || window.tokens() > room(run);
        int keepFrom = due && !memory.compacted() ? keepFrom(run) : 0;
        if (keepFrom == 0) {
            return null;
        }
        // A summary is not worth the last step, nor a second try after the provider refused it too.
        boolean asksForSummary = settings.history.summarizes
                && memory.summary() == null
                && memory.overflows() < 2
                && run.spent().steps() + 1 < settings.maxSteps
                && !transcript(run).isBlank();
        return asksForSummary ? new Decision.Ask(Purpose.SUMMARIZING) : new Decision.Append(compaction(run, keepFrom));
    }

    /** Whether a request that the provider refused for its size can be tried once more, shorter. */
    boolean canRecover(RunState run) {
        return keepFrom(run, true) > 0
                && !(run.memory().overflows() > 0 && run.memory().compacted());
    }

    private String transcript(RunState run) {
        return Recap.of(
                run,
                keepFrom(run),
                Integer.MAX_VALUE,
                Math.min(room(run), run.window().tokens()));
    }

    ModelRequest.Builder summaryRequest(RunState run) {
        return ModelRequest.builder()
                .instructions(settings.prompts.get(
                        BuiltInPrompt.SUMMARIZE, "goal", Texts.clip(run.turn().goal(), 1000)))
                .message(Message.user(transcript(run)));
    }

    /** The compaction that is due, with lines in place of a summary that could not be had. */
    Entry withoutSummary(RunState run) {
        return compaction(run, keepFrom(run));
    }

    private Entry compaction(RunState run, int keepFrom) {
        long tokens = Math.min(
                MAX_RECAP_TOKENS,
                Math.min(room(run), run.memory().overflows() > 0 ? run.window().tokens() : Long.MAX_VALUE) / 6);
        String summary = run.memory().summary();
        String recap = summary == null || summary.isBlank()
                ? Recap.of(run, keepFrom, Recap.BRIEF, tokens)
                : Tokens.head(summary.strip(), tokens);
        String plan = run.plan()
                .map(current -> settings.prompts.get(BuiltInPrompt.COMPACTED_PLAN, "plan", current.toString()))
                .orElse("");
        return new Entry.Compacted(
                keepFrom, recap, settings.prompts.get(BuiltInPrompt.COMPACTED, "recap", recap) + plan);
    }

    private int keepFrom(RunState run) {
        return keepFrom(run, run.memory().overflows() > 0);
    }

    /** The index of the first message to keep, or zero if nothing would be gained. */
    private int keepFrom(RunState run, boolean overflowed) {
        Window window = run.window();
        long room = overflowed ? Math.min(room(run), window.tokens()) : room(run);
        int goal = window.sources().lastIndexOf(Window.Source.USER);
        int from = window.messages().size();
        int kept = 0;
        int exchanges = 0;
        long tokens = 0;
        for (int i = from - 1; i >= 0; i--) {
            Window.Source source = window.sources().get(i);
            tokens += Tokens.of(window.messages().get(i));
            exchanges += source == Window.Source.MODEL ? 1 : 0;
            // Half the room leaves space to grow. The newest exchange, whose results are yet unseen, may take more.
            long limit = exchanges <= 1 && !overflowed ? room - room / 4 : room / 2;
            if ((exchanges > 0 || i < goal) && (exchanges > settings.history.keeps || tokens > limit)) {
                break;
            }
            boolean startsExchange =
                    source == Window.Source.MODEL || (source != Window.Source.TOOL && (exchanges > 0 || from == i + 1));
            if (startsExchange) {
                from = i;
                kept = exchanges;
            }
        }
        return kept < window.exchanges() || outweighsItsRecap(run, Math.min(from, goal)) ? from : 0;
    }

    /** Whether the messages before this one, of earlier turns, are longer than what would stand in for them. */
    private static boolean outweighsItsRecap(RunState run, int end) {
        long tokens = 0;
        for (int i = 0; i < end; i++) {
            tokens += Tokens.of(run.window().messages().get(i));
        }
        return tokens > Tokens.of(run.memory().recap()) + Recap.BRIEF;
    }

    /** How many estimated tokens the messages may take. A provider's own count corrects an estimate that was too low. */
    private long room(RunState run) {
        if (settings.contextWindow == 0) {
            return Long.MAX_VALUE;
        }
        long fixed = dialogue.fixedTokens();
        double scale = Math.max(
                1, Math.min(4, run.memory().counted() / (fixed + run.memory().estimated() + 1.0)));
        long usable = (long) (settings.contextWindow * FULL / scale);
        return Math.max(usable - fixed, usable / 8);
    }

    /** The part of a result that the model sees. The results of one reply share a third of the room. */
    String shown(String result, RunState run, int callsInReply) {
        String head = Texts.head(result, Math.min(settings.maxResultLength, MAX_KEPT_CHARACTERS));
        if (settings.contextWindow > 0) {
            head = Tokens.head(head, Math.max(MIN_RESULT_TOKENS, room(run) / 3 / callsInReply));
        }
        return head.length() == result.length() ? result : marked(head, result);
    }

    /** The part of a result that the run keeps. */
    Observation kept(Observation result) {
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
        int mark = settings.prompts
                .get(BuiltInPrompt.CLIPPED, "shown", total, "total", total)
                .length();
        String shown = Texts.head(head, Math.max(head.length() - mark, head.length() / 2));
        return shown
                + settings.prompts.get(BuiltInPrompt.CLIPPED, "shown", String.valueOf(shown.length()), "total", total);
    }
}
