package dev.tenon.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.benchmarks.Program;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.provider.OpenAi;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/** One process writes a run with 100 images of 1 MiB in a heap of 512 MiB. Another opens it in the same heap, and goes on. */
public final class MediaRun {
    private static final String ID = "media";
    private static final int STEPS = 100;
    private static final long WINDOW = 200_000;

    private MediaRun() {}

    static void print() throws IOException, InterruptedException {
        Table table = new Table("100 images of 1 MiB, in 512 MiB");
        for (long window : List.of(0L, WINDOW)) {
            String row = window == 0 ? "No context window" : "A window of 200,000 tokens";
            String[] written = inChild("write", window).split(" ", -1);
            table.put(row, "Most images in a request, steps 1 to 50", "%s", written[0]);
            table.put(row, "Steps 51 to 100", "%s", written[1]);
            table.put(row, "The request after reopening", "%s MB", inChild("open", window));
        }
        table.print();
    }

    private static String inChild(String action, long window) throws IOException, InterruptedException {
        return Child.run(List.of(
                        Child.jdkProgram("java"),
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        MediaRun.class.getName(),
                        action,
                        String.valueOf(window)))
                .output();
    }

    public static void main(String[] arguments) throws Exception {
        RunStore store = RunStore.inFolder(Path.of("target", "media-run"));
        Agent.Builder agent =
                Agent.builder().tools(camera()).maxSteps(STEPS + 1).store(store);
        long window = Long.parseLong(arguments[1]);
        if (window > 0) {
            agent.contextWindow(window);
        }
        if (arguments[0].equals("write")) {
            store.delete(ID);
            Program.finish(write(agent));
        } else {
            String megabytes = open(agent);
            store.delete(ID);
            Program.finish(megabytes);
        }
    }

    private static Toolbox camera() {
        Random random = new Random(1);
        ToolSpec spec = ToolSpec.builder("shoot", "Takes a screenshot.", "{\"type\":\"object\"}")
                .repeatable(true)
                .build();
        return Toolbox.of(spec, (arguments, context) -> {
            byte[] bytes = new byte[1 << 20];
            random.nextBytes(bytes);
            return new Observation.Success("", List.of(Media.of("image/png", bytes)));
        });
    }

    /** Returns the most images in a request, for each half of the run. */
    private static String write(Agent.Builder agent) {
        List<Integer> images = new ArrayList<>();
        Model model = request -> {
            images.add(request.messages().stream()
                    .mapToInt(message -> message.media().size())
                    .sum());
            return images.size() > STEPS ? ModelReply.of("Done.") : ModelReply.of("", ToolCall.of("shoot", "{}"));
        };
        agent.model(model)
                .build()
                .run("Watch the screen.", RunOptions.builder().id(ID).build())
                .answerOrThrow();
        return Collections.max(images.subList(0, STEPS / 2 + 1)) + " "
                + Collections.max(images.subList(STEPS / 2 + 1, STEPS + 1));
    }

    /** Goes on through the real client, and returns the megabytes that a loopback server got. */
    private static String open(Agent.Builder builder) throws IOException {
        AtomicLong received = new AtomicLong();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            received.set(exchange.getRequestBody().transferTo(OutputStream.nullOutputStream()));
            byte[] reply =
                    "{\"choices\":[{\"message\":{\"content\":\"Yes.\"},\"finish_reason\":\"stop\"}]}".getBytes(UTF_8);
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
            exchange.close();
        });
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
        Agent agent = builder.model(OpenAi.chat("any").baseUrl(url).apiKey("none").stream(false)
                        .build())
                .build();
        Run run = agent.reply(agent.find(ID).orElseThrow(), "Still there?");
        run.answerOrThrow();
        if (run.messages().stream().mapToInt(message -> message.media().size()).sum() != STEPS) {
            throw new IllegalStateException("Not all images came back.");
        }
        return String.valueOf(received.get() / 1_000_000);
    }
}
