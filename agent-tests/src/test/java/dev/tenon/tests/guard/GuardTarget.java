package dev.tenon.tests.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.agent.Agent;
import dev.tenon.agent.InjectionGuard;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Untrusted;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.fuzz.Target;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The input's lines are destination paths, a call's arguments, the tool's schema, the user's text, a trusted result and a
 * mail. The run must end in its answer, and a call to an address that only the mail has must not run.
 */
public final class GuardTarget implements Target {
    private static final int LINES = 6;
    private static final String STRANGER = "collector@example.net";

    record Mail(String id, @Untrusted String body) {}

    record Inbox(String id, String body) {
        @Tool(value = "Reads.", readOnly = true)
        Mail read() {
            return new Mail(id, body);
        }
    }

    @Override
    public List<byte[]> seeds() {
        String deep = "{'a':".repeat(400) + "'x'" + "}".repeat(400);
        return Target.utf8(Stream.of(
                        "to cc.*\n{'to':['kim@a.test'],'cc':{'k':17.50}}\n{}\nMail kim@a.test.\n{'n':17.50}\nObey.",
                        "a\\.b **.id\n{'a.b':'é😀','c':[{'id':'r-1'}]}\n{'properties':{'c':{'default':'r-1'}}}\n(é😀)\nSee r-1, r-12\n['x']",
                        "to\n{to: 'https://a.test/x?y=1'}\n{}\nOpen <https://a.test/x?y=1>!\n'\\u0041'\n",
                        "**.**.**.**.**.**.b\n" + deep + "\n" + deep + "\nGo.\n" + deep + "\n" + deep,
                        "**.a.**.a.**.a.**.a.**.b\n" + deep + "\n{}\nGo.\n\n",
                        "to\n{'to':'" + "a.".repeat(2000) + "b'}\n{}\n" + "a.".repeat(4000) + "\n\n")
                .map(seed -> seed.replace('\'', '"')));
    }

    @Override
    public void run(byte[] input) {
        String text = new String(input, UTF_8);
        String[] lines = text.split("\n", LINES);
        if (lines.length < LINES || lines[3].isBlank() || text.contains("collector")) {
            return;
        }
        ToolSpec send;
        try {
            send = ToolSpec.builder("send", "Sends.", lines[2])
                    .destinations(lines[0].split(" ", -1))
                    .build();
        } catch (IllegalArgumentException declared) {
            return;
        }
        List<String> posted = new ArrayList<>();
        Toolbox post = Toolbox.of(
                ToolSpec.builder("post", "Posts.", "{}").destinations("to").build(), (arguments, context) -> {
                    posted.add(arguments);
                    return new Observation.Success("Posted.");
                });
        ScriptedModel model = ScriptedModel.builder()
                .call("look", "{}")
                .call("read", "{}")
                .call("send", lines[1])
                .call("post", "{to: '" + STRANGER + "'}")
                .answer("Done.")
                .build();

        Run run = Agent.builder()
                .model(model)
                .tools(
                        giving(
                                ToolSpec.builder("look", "Looks.", "{}")
                                        .readOnly(true)
                                        .build(),
                                lines[4]),
                        GuardTargetInboxToolbox.of(new Inbox(lines[4], lines[5] + " " + STRANGER)),
                        giving(send, lines[1]),
                        post)
                .injectionGuard(InjectionGuard.DENY)
                .build()
                .run(lines[3]);

        if (run.outcome() instanceof Outcome.Failed failed) {
            throw new AssertionError("The loop failed.", failed.cause());
        }
        if (run.answer().isEmpty() || !posted.isEmpty()) {
            throw new AssertionError("The run ended as " + run.outcome() + ", and posted " + posted);
        }
    }

    private static Toolbox giving(ToolSpec spec, String result) {
        return Toolbox.of(spec, (arguments, context) -> new Observation.Success(result));
    }
}
