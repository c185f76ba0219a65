package dev.tenon.agent;

/**
 * Everything that the loop says to a model. Replace any of them with {@link Agent.Builder#prompt}. A word in braces is
 * filled in. Later releases may add prompts and reword these.
 */
public enum BuiltInPrompt {
    /** Answers a blocked call. It has {@code {result}}. */
    REPEATED(
            "You already made this exact call, so it was not run again. Use its result, try something different, or answer. Its result was:\n{result}"),
    /** Answers a call that the loop did not start. It has {@code {reason}}. */
    SKIPPED("This call was not run: {reason}. Make it again if it is still needed."),
    /** Follows the part of a long result that is shown. It has {@code {shown}} and {@code {total}}. */
    CLIPPED("\n[Cut: only the first {shown} of {total} characters are shown. Ask for less to see the rest.]"),
    /** Answers a reply with nothing in it. */
    EMPTY_REPLY("Your reply was empty. Call a tool, or give your answer."),
    /** Answers a call that was written as text, or that the provider could not read. */
    CALL_AS_TEXT(
            "That did not arrive as a tool call, so nothing was run. Call the tool through the tool-calling interface, or give your answer."),
    /** Goes on after a reply that was cut off or declined. */
    CONTINUE("Your last reply did not end in an answer. Go on, and give the whole answer briefly.");

    private final String text;

    BuiltInPrompt(String text) {
        this.text = text;
    }

    /** Returns the wording that is used unless it is replaced. */
    public String text() {
        return text;
    }
}
