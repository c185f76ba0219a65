package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunTimeToolTest {
    private final Toolbox echo = Toolbox.of(
            ToolSpec.builder(ToolSpec.legalNames(List.of("9.echo")).get("9.echo"), "Echoes.", "{\"type\":\"object\"}")
                    .build(),
            (json, context) -> new Observation.Success(json));

    @Test
    void itGetsStrictJsonWithEveryDigit() {
        assertThat(echo.call(
                                "_9_echo",
                                "```json\n{b: 0.1234567890123456789, 'a': [True, None], b: 0.1234567890123456789,}\n```")
                        .text())
                .isEqualTo("{\"a\":[true,null],\"b\":0.1234567890123456789}");
    }

    @Test
    void whatHasNoOneMeaningIsRefused() {
        assertThat(echo.call("_9_echo", "{a: [NaN], b: 1, b: 2, c: 1e9999}"))
                .isInstanceOf(Observation.InvalidArguments.class)
                .extracting(Observation::text)
                .asString()
                .contains("a[0]", "b: given twice", "c: expected");
        assertThat(echo.call("other", "{}")).isInstanceOf(Observation.UnknownTool.class);
    }
}
