package dev.tenon.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.tenon.loopback.Samples;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolMediaTest {
    static final class Camera {
        @Tool("Takes pictures.")
        public List<Content> shoot() {
            return List.of(
                    TextContent.from("Two."),
                    ImageContent.from(Samples.CHART.base64(), "image/png"),
                    ImageContent.from("https://example.com/b.png"));
        }
    }

    @Test
    void theirContentsBecomeMediaAndAnAddressStaysText() {
        Observation seen = LangChain4jToolbox.of(new Camera())
                .call("shoot", "{}", ToolContext.builder().build());
        assertThat(seen.media()).containsExactly(Samples.CHART);
        assertThat(seen.text())
                .isEqualTo("Two.\n" + Samples.CHART + "\n[a file, not shown: https://example.com/b.png]");
    }
}
