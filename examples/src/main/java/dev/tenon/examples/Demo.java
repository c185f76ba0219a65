package dev.tenon.examples;

import dev.tenon.model.Model;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Run;
import java.util.function.Supplier;

/**
 * The model and the goal of an example.
 *
 * @param live whether the model is a real one
 */
public record Demo(Model model, String goal, boolean live) {
    private static final String DEFAULT_MODEL = "gpt-6-luna";

    /** Takes the goal and the model's name from the arguments, if the environment names a server, and says which it is. */
    public static Demo choose(String[] arguments, String defaultGoal, Supplier<Model> script) {
        if (!isSet("OPENAI_API_KEY") && !isSet("OPENAI_BASE_URL")) {
            System.out.println(
                    "Scripted model: its replies are prepared, while the tools and the loop are real. Set OPENAI_API_KEY or OPENAI_BASE_URL for a live one.");
            if (arguments.length > 0) {
                System.out.println("The script knows only its own goal, so the arguments are not used.");
            }
            return new Demo(script.get(), defaultGoal, false);
        }
        String name = arguments.length > 1 ? arguments[1] : DEFAULT_MODEL;
        System.out.println("Live model: " + name + ". The arguments are the goal, then the model's name.");
        // Not every compatible server has Responses, and OpenAI's own models need it for tools.
        ModelBuilder client = isSet("OPENAI_BASE_URL") ? OpenAi.chat(name) : OpenAi.responses(name);
        return new Demo(client.build(), arguments.length > 0 ? arguments[0] : defaultGoal, true);
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return value != null && !value.isBlank();
    }

    /** Ends the program with a failure if the run has no answer. The trace has already said why. */
    public static void exitUnlessAnswered(Run run) {
        if (run.answer().isEmpty()) {
            System.exit(1);
        }
    }
}
