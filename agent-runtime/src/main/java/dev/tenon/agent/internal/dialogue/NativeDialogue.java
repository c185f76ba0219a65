package dev.tenon.agent.internal.dialogue;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RequestForm;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.agent.internal.text.Reasoning;
import dev.tenon.agent.internal.text.ReasoningFilter;
import dev.tenon.agent.internal.text.WrittenCalls;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tools and calls through the provider's own interface. */
final class NativeDialogue implements Dialogue {
    private final RequestForm form;
    private final Phrases phrases;
    private volatile long fixedTokens = -1;

    NativeDialogue(String instructions, List<ToolSpec> tools, Phrases phrases, @Nullable String answerSchema) {
        this.form = new RequestForm(instructions, tools, null, answerSchema);
        this.phrases = phrases;
    }

    @Override
    public RequestForm form() {
        return form;
    }

    @Override
    public long fixedTokens() {
        // On first use, so that deriving an agent stays cheap.
        if (fixedTokens < 0) {
            fixedTokens = Tokens.of(form.instructions()) + Tokens.of(form.tools());
        }
        return fixedTokens;
    }

    @Override
    public Read read(ModelReply reply, RunState run) {
        ModelReply sorted = withThinkingApart(reply);
        return new Read(sorted, meaning(sorted, run));
    }

    /** Some servers leave a model's reasoning in its text. */
    private static ModelReply withThinkingApart(ModelReply reply) {
        Reasoning thinking = Reasoning.in(reply.text());
        if (thinking.said().length() == reply.text().length()) {
            return reply;
        }
        List<Part> parts = new ArrayList<>(reply.message().parts());
        parts.removeIf(part -> !(part instanceof Part.Thought));
        if (!thinking.thought().isEmpty()) {
            parts.add(Part.thought(thinking.thought()));
        }
        if (!thinking.said().isEmpty()) {
            parts.add(Part.text(thinking.said()));
        }
        reply.calls().forEach(call -> parts.add(Part.call(call)));
        return Rewrite.withParts(reply, parts, true);
    }

    /** Asked once more and still silent, a model has nothing to add to what its tools did, or to its earlier answer. */
    private static boolean mayBeSilent(RunState run) {
        return run.turn().emptyReplies() > 0
                && (run.turn().hasSuccess() || run.review().standing() != null);
    }

    private Meaning meaning(ModelReply reply, RunState run) {
        String text = reply.text();
        if (!reply.calls().isEmpty()) {
            return new Meaning(Meaning.Kind.CALLS, "", text);
        } else if (reply.finishReason() == FinishReason.MALFORMED_CALL || WrittenCalls.isCall(text, form.tools())) {
            return Meaning.of(Meaning.Kind.MISTAKE, phrases.get(Phrase.CALL_AS_TEXT));
        } else if (text.isBlank() && !mayBeSilent(run)) {
            return Meaning.of(Meaning.Kind.MISTAKE, phrases.get(Phrase.EMPTY_REPLY));
        }
        return Meaning.of(Meaning.Kind.ANSWER, text);
    }

    @Override
    public Consumer<Delta> deltas(Consumer<Delta> sink) {
        return new ReasoningFilter(sink);
    }
}
