package dev.tenon.tool.internal;

/** What a model is told of a call that was refused, or that started and did not end. */
public final class Wording {
    private static final String UNSURE =
            " It may or may not have taken effect. Check before you rely on it or try again.";

    private Wording() {}

    public static String invalid(Problems problems) {
        return "The arguments are not valid, so nothing was run:\n" + problems.list()
                + "Call the tool again with these fixed.";
    }

    public static String timedOut(String tool) {
        return tool + " started, and did not finish in time." + UNSURE;
    }

    public static String interrupted(String tool) {
        return tool + " started, and was interrupted." + UNSURE;
    }

    public static String onlyInAgent(String tool) {
        return "Not run: the result of " + tool
                + " may come later, and only a Tenon agent can wait for it. Tell the user.";
    }
}
