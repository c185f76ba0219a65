package dev.tenon.agent.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.internal.ArgumentText;
import java.util.Optional;
import java.util.function.Function;

/** Holds an answer against the type that it must have, and against the caller's check. */
record AnswerRules(AgentSettings settings) {
    /** Returns the answer in canonical form, or the mistake that the model is told of. */
    Meaning judge(Meaning answer) {
        Meaning typed = typed(answer);
        Function<String, Optional<String>> check = settings.answerCheck();
        if (check == null || typed.kind() != Meaning.Kind.ANSWER) {
            return typed;
        }
        return requireNonNull(check.apply(typed.text()), "The check of answers returned null, not an Optional.")
                .map(complaint ->
                        mistake(answer, settings.phrases().get(Phrase.REJECTED_ANSWER, "complaint", complaint)))
                .orElse(typed);
    }

    /** An object that fits the answer's type is meant as the answer, even if it looks like a call. */
    boolean isTypedAnswer(String text) {
        return settings.answerType() != null
                && ArgumentText.withoutFence(text.strip()).startsWith("{")
                && typed(Meaning.of(Meaning.Kind.ANSWER, text)).kind() == Meaning.Kind.ANSWER;
    }

    private Meaning typed(Meaning answer) {
        AnswerType<?> type = settings.answerType();
        try {
            return type == null
                    ? answer
                    : new Meaning(Meaning.Kind.ANSWER, type.canonical(answer.text()), answer.thought());
        } catch (IllegalArgumentException e) {
            return mistake(
                    answer, settings.phrases().get(Phrase.INVALID_ANSWER, "problems", String.valueOf(e.getMessage())));
        }
    }

    private static Meaning mistake(Meaning answer, String text) {
        return new Meaning(Meaning.Kind.MISTAKE, text, answer.thought());
    }
}
