package dev.tenon.mcp.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Observation;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Replays the fuzzer's seeds. */
class SeedsTest {
    @Test
    void theResultsAreReadAndNoOtherLineStopsTheReading() throws IOException {
        List<Observation> results =
                StdoutTarget.read(String.join("\n", StdoutTarget.SEEDS).getBytes(UTF_8));

        assertThat(results.get(0).text()).isEqualTo("Is {\"n\":1.50}");
        assertThat(results.get(1).media()).hasSize(2);
        assertThat(results.get(2).text()).startsWith("[[[");
    }
}
