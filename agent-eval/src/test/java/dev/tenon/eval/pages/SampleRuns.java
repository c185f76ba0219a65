package dev.tenon.eval.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.RunOptions;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Prices;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;

/** Runs that have between them all that a page can show. */
final class SampleRuns {
    static final String MARKUP = "</div></title></style><script>document.title='planted'</script>"
            + "<img class=planted src=\"planted.png\" onerror='x()'>\" onfocus=\"x() &lt; <!-- \u202Egpj.exe \uD83D\0\u3164\uDB40\uDD41";
    static final Media CHART = chart();
    static final Prices PRICES =
            Prices.builder().perMillionTokens("scripted", 3, 15).build();

    private SampleRuns() {}

    static Toolbox tool(String name, UnaryOperator<ToolSpec.Builder> flags, Observation result) {
        ToolSpec spec = flags.apply(ToolSpec.builder(name, "Does " + name + ".", "{\"type\":\"object\"}"))
                .build();
        return Toolbox.of(spec, (arguments, context) -> result);
    }

    static Toolbox tool(String name, UnaryOperator<ToolSpec.Builder> flags, String result) {
        return tool(name, flags, new Observation.Success(result));
    }

    /** Two turns, of which the second waits for a person. */
    static Run refund(RunStore store) {
        Agent clerk = Agent.builder()
                .model(ScriptedModel.builder()
                        .think("The ledger will tell.")
                        .call("read_ledger", "{\"order\":17}")
                        .answer("Order 17 was charged twice.")
                        .build())
                .tools(tool("read_ledger", flags -> flags.readOnly(true), "2026-03-02 charge 49.90 EUR\n".repeat(40)))
                .build();
        Agent agent = Agent.builder()
                .model(ScriptedModel.builder()
                        .think("First I will read what the customer wrote.")
                        .call("read_mail", "{\"folder\":\"support\",\"unread\":true}")
                        .call("ask_clerk", "{\"task\":\"Was order 17 charged twice?\"}")
                        .call("chart", "{}")
                        .call("refund", "{\"order\":17,\"euros\":99.80,\"lines\":[{\"sku\":\"A-1\",\"count\":2}]}")
                        .call("ask_bank", "{\"reference\":12345678901234567890}")
                        .answer("I refunded 49.90 EUR for order 17.")
                        .call("chart", "{}")
                        .call("refund", "{\"order\":18,\"euros\":1E+3}")
                        .build())
                .tools(
                        tool("read_mail", flags -> flags.readOnly(true).untrusted(true), "I paid twice for order 17."),
                        clerk.asTool("ask_clerk", "Asks the clerk."),
                        tool(
                                "chart",
                                flags -> flags.readOnly(true),
                                new Observation.Success("Charges by day", List.of(CHART))),
                        tool("refund", flags -> flags.approval(true), "Refunded."),
                        tool("ask_bank", flags -> flags.readOnly(true).deferred(true), "The bank has been asked."))
                .instructions("You run the refund desk.")
                .keepRequests(true)
                .store(store)
                .build();
        Run run = agent.run(
                "Deal with the complaint about order 17.",
                RunOptions.builder()
                        .id("refund-17")
                        .messages(List.of(Message.user("Good morning."), Message.assistant("How can I help?")))
                        .build());
        String held = run.waiting().get(0).call().id();
        run = agent.resume(
                agent.approve(run, ToolCall.of(held, "refund", "{\"order\":17,\"euros\":49.90}"), "supervisor"));
        run = agent.resume(
                agent.supply(run, run.waiting().get(0).call().id(), new Observation.Success("The bank confirms.")));
        return agent.reply(run, "Now order 18.");
    }

    /** Has markup in every place where text from outside can stand. */
    static Run planted(RunStore store) {
        StringBuilder quoted = new StringBuilder();
        Texts.appendJson(quoted, MARKUP);
        String arguments =
                "{" + quoted + ":{\"a\":{\"b\":{\"c\":[" + quoted + "]}}},\"wide\":\"" + "W".repeat(600) + "\"}";
        Media drawing = Media.of("image/svg+xml", MARKUP.getBytes(UTF_8));
        Agent agent = Agent.builder()
                .model(ScriptedModel.builder()
                        .think(MARKUP)
                        .call(ToolCall.of(MARKUP, MARKUP, MARKUP), ToolCall.of("c2", "echo", arguments))
                        .call("send", arguments)
                        .reply(request -> ModelReply.of(MARKUP).withModel(MARKUP))
                        .build())
                .tools(
                        tool("echo", flags -> flags, new Observation.Success(MARKUP.repeat(20), List.of(drawing))),
                        tool("send", flags -> flags.approval(true), "Sent."))
                .instructions(MARKUP)
                .keepRequests(true)
                .store(store)
                .build();
        Run run = agent.run(
                MARKUP, RunOptions.builder().id("../<b class=planted>").build());
        return agent.resume(agent.deny(run, run.waiting().get(0).call().id(), MARKUP, MARKUP));
    }

    static Run counting(int steps, History history) {
        ScriptedModel.Builder script = ScriptedModel.builder();
        for (int step = 1; step < steps; step++) {
            script.call("count", "{\"shelf\":" + step + "}");
        }
        return Agent.builder()
                .model(script.answer("Counted.").build())
                .tools(tool("count", flags -> flags, "Twelve."))
                .instructions("Count with care.")
                .history(history)
                .maxSteps(steps)
                .keepRequests(true)
                .build()
                .run("Count the stock.");
    }

    /** Copies a run that a release stored. */
    static void copyFixture(String name, Path folder) throws IOException {
        Path file = Path.of(System.getProperty("tenon.root"), "agent-tests/src/test/resources", name);
        Files.copy(file, folder.resolve(file.getFileName()));
    }

    private static Media chart() {
        BufferedImage image = new BufferedImage(320, 90, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < image.getWidth(); x++) {
            for (int y = 0; y < image.getHeight(); y++) {
                image.setRGB(x, y, x % 40 > 8 && y > x / 40 * 37 % 70 + 10 ? 0x5B7BE0 : 0xFFFFFF);
            }
        }
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(image, "png", bytes);
            return Media.of("image/png", bytes.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a reader sees with every fold open. */
    static String textOf(String page) {
        return page.substring(page.indexOf("<body>"))
                .replaceAll("<[^>]*>", " ")
                .replaceAll("\\s+", " ")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
    }
}
