package dev.tenon.springai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.loopback.Samples;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.springframework.ai.tool.annotation.Tool;
import org.springframework.util.MimeType;

class ToolMediaTest {
    public record Report(String title, org.springframework.ai.content.Media chart) {}

    static final class Camera {
        @Tool(description = "Takes a picture.")
        public BufferedImage shoot() {
            return new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        }

        @Tool(description = "Reports.")
        public Report report() {
            return new Report(
                    "Sales",
                    org.springframework.ai.content.Media.builder()
                            .mimeType(MimeType.valueOf("image/png"))
                            .data(Samples.CHART.bytes())
                            .build());
        }
    }

    @Test
    void aRenderedImageBecomesAMedium() {
        Observation seen = call("shoot");
        assertThat(seen.media()).map(Media::type).containsExactly("image/png");
        assertThat(seen.text()).isEqualTo(seen.media().get(0).toString());
    }

    @Test
    void theirMediaBecomeOursAtAnyDepth() {
        Observation seen = call("report");
        assertThat(seen.media()).containsExactly(Samples.CHART);
        assertThat(seen.text()).contains("Sales", Samples.CHART.toString()).doesNotContain(Samples.CHART.base64());
    }

    private static Observation call(String tool) {
        return SpringAiToolbox.of(new Camera())
                .call(tool, "{}", ToolContext.builder().build());
    }
}
