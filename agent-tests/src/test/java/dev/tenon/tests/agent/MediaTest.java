package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.Recording;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MediaTest {
    private static final Media CHART = picture(1, 48_000);
    private static final ToolCall SHOOT = ToolCall.of("", "shoot", "{}");

    private final RunStore store = RunStore.inMemory();

    private static Media picture(int seed, int size) {
        byte[] bytes = new byte[size];
        new Random(seed).nextBytes(bytes);
        return Media.of("image/png", bytes);
    }

    private Agent.Builder agent(Model model, Supplier<List<Media>> camera) {
        ToolSpec spec = ToolSpec.builder("shoot", "Takes a screenshot.", "{}")
                .repeatable(true)
                .build();
        return Agent.builder()
                .model(model)
                .store(store)
                .tools(Toolbox.of(spec, (arguments, context) -> new Observation.Success("Here.", camera.get())));
    }

    private static List<Media> mediaIn(ModelRequest request) {
        return request.messages().stream()
                .flatMap(message -> message.media().stream())
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Protocol.class)
    void mediaKeepTheirOrderLeaveStandInsAndAreStoredOnce(Protocol protocol) {
        Media other = picture(2, 10);
        ScriptedModel model = ScriptedModel.builder()
                .call(SHOOT)
                .answer("A chart.")
                .answer("Again.")
                .build();
        Agent agent = agent(model, () -> List.of(other, CHART, other))
                .protocol(protocol)
                .build();
        RunOptions options = RunOptions.builder().id("r").attach(CHART).build();
        Run run = agent.reply(agent.run("What is this?", options), "And this?", options);

        assertThat(mediaIn(model.requests().get(2))).containsExactly(CHART, other, CHART, other, CHART);
        assertThat(run.messages().get(0).text()).isEqualTo("What is this?\n[image/png, 48 kB]");
        assertThat(run.messages().get(2).text())
                .isEqualTo("Here.\n[image/png, 10 B]\n[image/png, 48 kB]\n[image/png, 10 B]");
        assertThat(agent.find("r")).contains(run);
        assertThat(String.join("", store.read("r"))).containsOnlyOnce(CHART.base64());
        assertThat(store.read("r"))
                .filteredOn(entry -> entry.contains("\"media\""))
                .hasSize(3)
                .allMatch(entry -> entry.startsWith("{\"v\":2"));
    }

    @Test
    void oldMediaGoBeforeAnyTextAndRequestsStopGrowing() {
        List<ModelRequest> requests = new ArrayList<>();
        Model model = request -> {
            requests.add(request);
            return requests.size() > 20 ? ModelReply.of("Done.") : ModelReply.of("", SHOOT);
        };
        Run run = agent(model, () -> List.of(picture(requests.size(), 200_000)))
                .contextWindow(10_000)
                .build()
                .run("Watch.");

        assertThat(requests.subList(1, 21))
                .allSatisfy(request -> assertThat(mediaIn(request)).hasSizeBetween(1, 5));
        assertThat(requests.get(20).messages()).hasSize(41);
        assertThat(requests.get(20).messages().get(2).text()).contains("[image/png, 200 kB]", "no longer shown");
        assertThat(run.messages().get(2).media()).hasSize(1);
    }

    @Test
    void newMediaAreSentEvenIfTheyFillTheWindow() {
        ScriptedModel model =
                ScriptedModel.builder().call(SHOOT).answer("Seen.").build();
        Media large = picture(1, 1 << 20);
        agent(model, () -> List.of(large)).contextWindow(10_000).build().run("Look.");

        assertThat(mediaIn(model.requests().get(1))).containsExactly(large);
    }

    @Test
    void aClippedResultKeepsItsStandIn() {
        ToolSpec spec = ToolSpec.builder("shoot", "Reports.", "{}").build();
        Run run = Agent.builder()
                .model(doing(SHOOT))
                .tools(Toolbox.of(
                        spec, (arguments, context) -> new Observation.Success("x".repeat(900), List.of(CHART))))
                .maxResultLength(300)
                .build()
                .run("Look.");

        assertThat(run.answerOrThrow()).hasSizeLessThan(400).endsWith("[image/png, 48 kB]");
    }

    @Test
    void aReadIsRepeatedOnlyOnceItsMediaHaveLeftTheRequests() {
        ToolSpec spec =
                ToolSpec.builder("page", "Shows a page.", "{}").readOnly(true).build();
        Toolbox pages = Toolbox.of(
                spec,
                (arguments, context) -> new Observation.Success("", List.of(picture(arguments.hashCode(), 1 << 20))));
        ScriptedModel.Builder script = ScriptedModel.builder();
        List.of(1, 1, 2, 3, 4, 1).forEach(page -> script.call("page", "{\"n\":" + page + "}"));
        Run run = Agent.builder()
                .model(script.answer("Seen.").build())
                .tools(pages)
                .contextWindow(32_000)
                .build()
                .run("Compare.");

        List<Observation> seen = Runs.observations(run);
        assertThat(seen.get(1)).isInstanceOf(Observation.Repeated.class);
        assertThat(seen.get(5)).isEqualTo(seen.get(0));
    }

    @Test
    void aRequestThatIsRefusedForItsSizeLosesItsMediaAndGoesOn() {
        Model picky = request -> {
            if (!mediaIn(request).isEmpty()) {
                throw new ModelException(ModelException.Kind.OVERFLOW, "Too large.");
            }
            return doing(SHOOT).complete(request);
        };

        assertThat(agent(picky, () -> List.of(CHART)).build().run("Look.").answerOrThrow())
                .contains("no longer shown");
    }

    @Test
    void anotherPictureOfTheSameSizeIsAnotherResult() {
        assertThat(new Observation.Success("", List.of(CHART)))
                .isNotEqualTo(new Observation.Success("", List.of(picture(2, 48_000))))
                .isEqualTo(new Observation.Success("", List.of(picture(1, 48_000))));
    }

    @Test
    void aResultKeepsAtMost40MiB() {
        Media huge = Media.of("image/png", new byte[20 << 20]);
        Run run = agent(doing(SHOOT), () -> List.of(huge, huge, CHART)).build().run("Look.");

        assertThat(Runs.observations(run).get(0).media()).hasSize(2);
        assertThat(run.answerOrThrow()).contains("Only the first 2");
    }

    @Test
    void aRecordingTellsPicturesApart(@TempDir Path folder) {
        Path file = folder.resolve("look.jsonl");
        ModelRequest shown = ModelRequest.builder()
                .message(Message.user("What?", List.of(CHART)))
                .build();
        ModelRequest other = ModelRequest.builder()
                .message(Message.user("What?", List.of(picture(2, 48_000))))
                .build();
        Recording.record(request -> ModelReply.of("A chart."), file).complete(shown);

        assertThat(Recording.replay(file).complete(shown).text()).isEqualTo("A chart.");
        assertThatThrownBy(() -> Recording.replay(file).complete(other)).hasMessageContaining("messages");
    }

    @Test
    void aMediumIsCheckedWhenItIsMade(@TempDir Path folder) throws IOException {
        byte[] bytes = {1};
        Media copied = Media.of("Image/PNG", bytes);
        bytes[0] = 2;

        assertThat(Media.of(Files.write(folder.resolve("a.png"), new byte[] {1})))
                .isEqualTo(copied);
        assertThatThrownBy(() -> Media.of("image/png", new byte[(20 << 20) + 1]))
                .hasMessageContaining("20 MiB");
        assertThatThrownBy(() -> Media.of(Files.write(folder.resolve("a.nothing"), bytes)))
                .hasMessageContaining("no known type");
        assertThat(Media.of("text/plain; charset=\"UTF-8\"", bytes).type()).isEqualTo("text/plain; charset=utf-8");
        assertThat(Media.of("video/webm;codecs=vp8,opus", bytes).type()).isEqualTo("video/webm;codecs=vp8,opus");
        assertThat(List.of("png", "image/", "image/*", "image/png\r\nX: y", ""))
                .allSatisfy(
                        type -> assertThatThrownBy(() -> Media.of(type, bytes)).hasMessageContaining("no media type"));
    }
}
