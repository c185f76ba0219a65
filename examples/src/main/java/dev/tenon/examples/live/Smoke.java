package dev.tenon.examples.live;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Model;
import dev.tenon.provider.Anthropic;
import dev.tenon.provider.Gemini;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.ConsoleTrace;
import java.util.Optional;
import java.util.UUID;

/** Has a live model call a tool and answer from its result, streamed and not. It makes about four small, paid requests. */
public final class Smoke {
    private Smoke() {}

    static final class Vault {
        final String word = "w" + UUID.randomUUID().toString().substring(0, 8);

        @Tool(value = "Gives today's password.", readOnly = true)
        String password() {
            return word;
        }
    }

    /** The arguments are the format (responses, chat, anthropic or gemini) and the model's name. */
    public static void main(String[] arguments) {
        Optional<ModelBuilder> client = arguments.length == 2 ? client(arguments[0], arguments[1]) : Optional.empty();
        if (client.isEmpty()) {
            System.out.println(
                    "Name a format (responses, chat, anthropic or gemini) and a model, as in -Dexec.args='responses model-name'.");
            System.exit(2);
        }
        boolean passed = passes(client.get().stream(false).build())
                && passes(client.get().stream(true).build());
        System.out.println(
                passed ? "Passed, streamed and not." : "Failed: the answer does not hold the tool's result.");
        if (!passed) {
            System.exit(1);
        }
    }

    private static Optional<ModelBuilder> client(String format, String name) {
        return switch (format) {
            case "chat" -> Optional.of(OpenAi.chat(name));
            case "responses" -> Optional.of(OpenAi.responses(name));
            case "anthropic" -> Optional.of(Anthropic.messages(name));
            case "gemini" -> Optional.of(Gemini.content(name));
            default -> Optional.empty();
        };
    }

    static boolean passes(Model model) {
        Vault vault = new Vault();
        Agent agent = Agent.builder()
                .model(model)
                .tools(SmokeVaultToolbox.of(vault))
                .maxSteps(4)
                .listener(ConsoleTrace.create())
                .build();
        return agent.run("Look up today's password, and tell me what it is.")
                .answer()
                .filter(answer -> answer.contains(vault.word))
                .isPresent();
    }
}
