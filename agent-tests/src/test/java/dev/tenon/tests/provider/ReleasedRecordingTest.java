package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.testing.Recording;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The fixtures are what releases 0.1.0 and 0.2.0 recorded. Never record them again: every later release must play them. */
class ReleasedRecordingTest {
    private static final Path FIRST = Path.of("src/test/resources/recording-1/look.jsonl");
    private static final Path SECOND = Path.of("src/test/resources/recording-2/look.jsonl");
    private static final ToolCall LOOK = ToolCall.of("c1", "look", "{}");
    private static final ModelRequest ASK = ModelRequest.of("Look.").toBuilder()
            .tools(List.of(ToolSpec.builder("look", "Looks.", "{}").build()))
            .build();

    private static ModelRequest after(Message call, Observation result) {
        return ASK.toBuilder()
                .message(call)
                .message(Message.result(LOOK, result))
                .build();
    }

    private static Observation picture(int pixel) {
        return new Observation.Success("Here.", List.of(Media.of("image/png", new byte[] {(byte) pixel})));
    }

    @Test
    void aRecordingOfTheFirstReleasePlays() {
        Message call = Recording.replay(FIRST).complete(ASK).message();

        assertThat(call.calls()).containsExactly(LOOK);
        assertThat(Recording.replay(FIRST)
                        .complete(after(call, new Observation.Success("Here.")))
                        .message()
                        .text())
                .isEqualTo("A cat.");
    }

    @Test
    void aRecordingWithMediaPlaysForTheSameMediaOnly() {
        Message call = Recording.replay(SECOND).complete(ASK).message();

        assertThat(Recording.replay(SECOND)
                        .complete(after(call, picture(1)))
                        .message()
                        .text())
                .isEqualTo("A cat.");
        assertThatThrownBy(() -> Recording.replay(SECOND).complete(after(call, picture(2))))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("messages");
    }
}
