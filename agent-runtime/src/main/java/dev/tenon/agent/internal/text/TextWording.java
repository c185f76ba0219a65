package dev.tenon.agent.internal.text;

import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;

/** The templates of the words around calls and results. */
public record TextWording(String call, String result, String error) {
    public static TextWording of(Phrases phrases) {
        return new TextWording(
                phrases.template(Phrase.TEXT_CALL),
                phrases.template(Phrase.TEXT_RESULT),
                phrases.template(Phrase.TEXT_ERROR));
    }

    String ofCall(String tool, String input) {
        return Phrases.fill(call, "tool", tool, "input", input);
    }

    String ofResult(String tool, String quotedResult, boolean isError) {
        return Phrases.fill(isError ? error : result, "tool", tool, "result", quotedResult);
    }
}
