package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.tenon.annotation.Converter;
import dev.tenon.annotation.Tool;
import dev.tenon.tests.support.ResultSchemas;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How generated code writes the media in a result. */
class MediaResultsTest {
    private static final Media PNG = Media.of("image/png", new byte[] {1, 2, 3});
    private static final Media PDF = Media.of("application/pdf", new byte[] {4});
    private static final Toolbox TOOLS = MediaResultsTestToolsToolbox.of(result -> "by the writer");

    static final class Chart {}

    @SuppressWarnings("ArrayRecordComponent") // arrays are what it tests
    record Report(Media cover, Optional<Media> back, Media[] pages, Map<String, List<Chart>> charts) {}

    record Loose(Map<String, Object> facts, Media chart) {}

    @SuppressWarnings("TenonLeftOut")
    record Hidden(String title, @JsonRawValue Media chart) {}

    static class Tools {
        @Converter
        static Media draw(Chart chart) {
            return PNG;
        }

        @Tool("d")
        static Media media() {
            return PNG;
        }

        @Tool("d")
        static CompletableFuture<Optional<Media>> later() {
            return CompletableFuture.completedFuture(Optional.of(PNG));
        }

        @Tool("d")
        static Chart converted() {
            return new Chart();
        }

        @Tool("d")
        static Optional<Media> none() {
            return Optional.empty();
        }

        @Tool("d")
        static Report report() {
            return new Report(PDF, Optional.of(PNG), new Media[] {PDF}, Map.of("a", List.of(new Chart())));
        }

        @Tool("d")
        static Loose loose() {
            return new Loose(Map.of("a", 1), PNG);
        }

        @Tool("d")
        static Hidden hidden() {
            return new Hidden("t", PNG);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"media", "later", "converted"})
    void aLoneMediumIsTextWithNoSchema(String tool) {
        Observation seen = TOOLS.call(tool, "{}");

        assertThat(seen.media()).containsExactly(PNG);
        assertThat(seen.text()).startsWith("[image/png");
        assertThat(TOOLS.only(tool).specs().get(0).resultSchema()).isEmpty();
    }

    @Test
    void anEmptyOptionalIsNull() {
        assertThat(TOOLS.call("none", "{}").text()).isEqualTo("null");
    }

    @Test
    void mediaAtAnyDepthKeepTheirOrderAndFitTheSchema() {
        Observation seen = TOOLS.call("report", "{}");
        ToolSpec spec = TOOLS.only("report").specs().get(0);

        assertThat(seen.media()).containsExactly(PDF, PNG, PDF, PNG);
        assertThat(spec.resultSchema()).isPresent();
        assertThat(ResultSchemas.faults(spec, seen.text())).isEmpty();
    }

    @Test
    void noWriterGetsAMedium() {
        Observation seen = TOOLS.call("loose", "{}");

        assertThat(seen.text()).startsWith("{\"facts\":{\"a\":1},\"chart\":\"[image/png");
        assertThat(seen.media()).containsExactly(PNG);
        assertThat(TOOLS.call("hidden", "{}").text()).isEqualTo("{\"title\":\"t\"}");
    }

    @Test
    void aToolNamedMediaKeepsItsRecord() {
        assertThat(new MediaResultsTestToolsToolbox.Media().toCall().name()).isEqualTo("media");
    }
}
