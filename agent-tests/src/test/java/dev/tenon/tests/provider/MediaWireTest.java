package dev.tenon.tests.provider;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Run;
import dev.tenon.tests.support.AnthropicMock;
import dev.tenon.tests.support.ChatMock;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.MockProvider;
import dev.tenon.tests.support.Warnings;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Media through all four formats. */
@Tag("slow")
class MediaWireTest {
    private static final Media PNG = medium("image/png", 70_000);
    private static final Media JPEG = medium("image/jpg; q=1", 31);
    private static final Media PDF = medium("application/pdf", 32);
    private static final Media WAV = medium("audio/x-wav", 33);
    private static final Media ZIP = medium("application/zip", 34);

    private static Media medium(String type, int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return Media.of(type, bytes);
    }

    static class Camera {
        record Shots(Media first, Media second) {}

        @Tool("Takes two pictures.")
        Shots shoot(int round) {
            return new Shots(medium("image/png", 100 + round), medium("image/webp", 200 + round));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void aRunSendsEachMediumOnceAndInOrder(MockProvider provider) throws IOException {
        try (LoopbackServer server = LoopbackServer.start(request -> {
            assertThat(provider.refusal(request)).isEmpty();
            int done = provider.results(request).size();
            List<ToolCall> calls = List.of(ToolCall.of("call_" + done, "shoot", "{\"round\":" + done + "}"));
            return provider.reply(request, done < 2 ? "" : "Seen.", done < 2 ? calls : List.of())
                    .toReply();
        })) {
            Run run = Agent.builder()
                    .model(provider.client(server.url()).build())
                    .tools(MediaWireTestCameraToolbox.of(new Camera()))
                    .build()
                    .run(
                            "Compare.",
                            RunOptions.builder()
                                    .attach(PDF)
                                    .attach(PNG)
                                    .attach(JPEG)
                                    .build());

            assertThat(run.answerOrThrow()).isEqualTo("Seen.");
            String last = server.requests().get(2).body();
            String[] expected = Stream.of(
                            PDF,
                            PNG,
                            JPEG,
                            medium("image/png", 100),
                            medium("image/webp", 200),
                            medium("image/png", 101),
                            medium("image/webp", 201))
                    .map(Media::base64)
                    .toArray(String[]::new);
            assertThat(last).containsSubsequence(expected);
            Stream.of(expected).forEach(data -> assertThat(last).containsOnlyOnce(data));
            if (provider instanceof AnthropicMock) {
                assertThat(last).contains("Thought 1", "Thought 3");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void parallelResultsKeepTheirOrderEvenWhenTheyFailed(MockProvider provider) {
        for (boolean failed : List.of(false, true)) {
            ModelRequest request =
                    Sent.withResults(failed, List.of(List.of(PNG, PDF), List.of(), List.of(JPEG))).toBuilder()
                            .message(Message.user("And " + (char) 0 + "0" + (char) 0 + " then?"))
                            .build();

            assertThat(Sent.accepted(provider, provider::client, request).toString())
                    .containsSubsequence(PNG.base64(), PDF.base64(), JPEG.base64(), "And \\u00000\\u0000 then?");
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void whatAFormatCannotCarryIsNamedWithOneWarning(MockProvider provider) throws IOException {
        Media empty = medium("image/png", 0);
        try (LoopbackServer server = LoopbackServer.start(
                request -> provider.reply(request, "Seen.", List.of()).toReply())) {
            Model model = provider.client(server.url()).build();

            List<String> warnings = Warnings.during(() -> {
                model.complete(Sent.withAttached(List.of(ZIP, empty, PNG)));
                model.complete(Sent.withResults(false, List.of(List.of(empty, ZIP))));
            });

            assertThat(warnings).singleElement().asString().contains("application/zip");
            for (LoopbackServer.Received request : server.requests()) {
                assertThat(provider.refusal(request)).isEmpty();
                assertThat(request.body())
                        .contains(ZIP + " is not shown", empty + " is not shown")
                        .doesNotContain(ZIP.base64());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void soundGoesToChatAndGeminiOnly(MockProvider provider) {
        String body = Sent.accepted(provider, provider::client, Sent.withResults(false, List.of(List.of(WAV, PNG))))
                .toString();

        if (provider instanceof ChatMock || provider instanceof GeminiMock) {
            assertThat(body).containsSubsequence("the tool's data", WAV.base64(), PNG.base64());
        } else {
            assertThat(body).contains(WAV + " is not shown", PNG.base64());
        }
    }

    @Test
    void anthropicGetsATextFileInItsOwnCharset() {
        MockProvider provider = new AnthropicMock();
        Media text = Media.of("text/csv; charset=iso-8859-1", "Größe".getBytes(ISO_8859_1));

        JsonNode body = Sent.accepted(provider, provider::client, Sent.withAttached(List.of(text)));

        assertThat(body.at("/messages/0/content/1/source/data").asText()).isEqualTo("Größe");
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.support.MockProvider#all")
    void theMocksRefuseATypeThatTheirServiceDoes(MockProvider provider) {
        LoopbackServer.Received sent =
                Sent.by(provider, provider::client, Sent.withResults(false, List.of(List.of(PNG))));
        String body = sent.body().replace("image/png", "image/bmp");

        assertThat(provider.refusal(new LoopbackServer.Received(sent.path(), sent.headers(), body)))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "413, Too big",
        "400, Request payload size exceeds the limit: 20971520 bytes.",
        "400, too many images and documents: 120 + 0 > 100",
        "400, Too much media: 0 document pages + 107 images > 100"
    })
    void aRequestThatIsTooLargeOverflows(int status, String message) throws IOException {
        for (MockProvider provider : MockProvider.all().toList()) {
            try (LoopbackServer server =
                    LoopbackServer.replying(HttpReply.json(status, provider.error(status, message)))) {
                assertThat(Chat.failure(provider.client(server.url()).build(), Sent.withAttached(List.of(PNG)))
                                .kind())
                        .isEqualTo(ModelException.Kind.OVERFLOW);
            }
        }
    }

    @Test
    void aRefusalThatComesBeforeTheWholeBodyIsSentOverflowsToo() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(413, -1);
            exchange.close();
        });
        server.start();
        try {
            Model model = new AnthropicMock()
                    .client("http://127.0.0.1:" + server.getAddress().getPort())
                    .build();

            assertThat(Chat.failure(model, Sent.withAttached(List.of(Media.of("application/pdf", new byte[20 << 20]))))
                            .kind())
                    .isEqualTo(ModelException.Kind.OVERFLOW);
        } finally {
            server.stop(0);
        }
    }

    /** Sends 100 images of 1 MiB in each format, and prints how many MiB arrived. */
    static class HundredImages {
        public static void main(String[] args) throws IOException {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            server.createContext("/", exchange -> {
                System.out.println(exchange.getRequestBody().transferTo(OutputStream.nullOutputStream()) >> 20);
                exchange.sendResponseHeaders(413, -1);
                exchange.close();
            });
            server.start();
            try {
                ModelRequest request = Sent.withResults(
                        false,
                        IntStream.range(0, 100)
                                .mapToObj(i -> List.of(medium("image/png", (1 << 20) + i)))
                                .toList());
                MockProvider.all()
                        .forEach(provider -> Chat.failure(
                                provider.client("http://127.0.0.1:"
                                                + server.getAddress().getPort())
                                        .build(),
                                request));
            } finally {
                server.stop(0);
            }
        }
    }

    @Test
    void aHundredImagesAreSentInAHeapWithNoRoomForACopy() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx192m",
                        "-XX:+UseSerialGC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        HundredImages.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(55, TimeUnit.SECONDS)).isTrue();
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                    .containsExactly("133", "133", "133", "133");
        } finally {
            process.destroyForcibly();
        }
    }
}
