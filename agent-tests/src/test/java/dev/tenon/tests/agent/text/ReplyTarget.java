package dev.tenon.tests.agent.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.Strategy;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.tests.fuzz.Target;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The input is a model's reply, which is streamed in pieces under each protocol and then sent back as history. */
public final class ReplyTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return Target.utf8(Stream.concat(
                Stream.concat(TextRepliesTest.actions(), TextRepliesTest.answers())
                        .map(row -> (String) row.get()[0]),
                Stream.of(
                        "<tool_call>{\"name\": \"wipe\", \"arguments\": {}}</tool_call>",
                        "<function=stock>{}",
                        "Thought: Plan:\n1. Use stock\n2. Report",
                        "{\"missing_fact\": \"a\", \"sound\": false}")));
    }

    @Override
    public void run(byte[] input) {
        Model model = streaming(new String(input, UTF_8));
        check(new Store().agent(model));
        check(new Store()
                .agent(model)
                .protocol(Protocol.NATIVE)
                .strategy(Strategy.hybrid())
                .reflection(Reflection.always(1)));
    }

    private static void check(Agent.Builder agent) {
        Run run = agent.maxSteps(2).listener(new RunListener() {}).build().run("Go.");
        if (run.outcome() instanceof Outcome.Failed failed) {
            throw failed.cause();
        }
    }

    private static Model streaming(String text) {
        return new Model() {
            @Override
            public ModelReply complete(ModelRequest request) {
                return ModelReply.of(text);
            }

            @Override
            public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
                int piece = 1 + text.length() % 7;
                for (int at = 0; at < text.length(); at += piece) {
                    deltas.accept(Delta.of(Delta.Kind.ANSWER, text.substring(at, Math.min(text.length(), at + piece))));
                }
                return complete(request);
            }
        };
    }
}
