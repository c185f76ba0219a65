package dev.tenon.tests.builds;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.tests.support.Javac;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ManyToolsTest {
    private static final String ALL_SETTINGS = "readOnly = true, idempotent = true, repeatable = true, approval = true,"
            + " finishes = true, timeoutMillis = 60000, cost = 7";

    @TempDir
    Path folder;

    @Test
    void aThousandToolsCompileAndDispatch() throws Exception {
        assertEachDispatches(1000, "");
    }

    @Test
    @EnabledIfSystemProperty(named = "tenon.noSkips", matches = "true", disabledReason = "slow, so left to CI")
    void theLimitHoldsWithEverySetting() throws Exception {
        assertEachDispatches(1200, ALL_SETTINGS);
    }

    @Test
    void oneMoreIsRefusedWithTheWayOut() {
        assertThatThrownBy(() -> Javac.compile(folder, tools(1201, "")))
                .hasMessageContainingAll("TenonTooLarge", "1201 tools", "@Toolset");
    }

    private void assertEachDispatches(int count, String settings) throws Exception {
        Built.withToolbox(Javac.compile(folder, tools(count, settings)), tools -> {
            assertThat(tools.specs()).hasSize(count);
            for (int i = 0; i < count; i++) {
                assertThat(tools.specs().get(i).description()).isEqualTo("Adds " + i + ".");
                assertThat(tools.call("add" + i, "{\"to\":5}").text()).isEqualTo(String.valueOf(i + 5));
            }
        });
    }

    private static Map<String, String> tools(int count, String settings) {
        return Map.of(
                "shop/Tools.java",
                IntStream.range(0, count)
                        .mapToObj(i -> "/** Adds %d. */ @Tool(%s) public static int add%d(int to) { return to + %d; }"
                                .formatted(i, settings, i, i))
                        .collect(joining(
                                "\n", "package shop; import dev.tenon.annotation.Tool; public class Tools {\n", "}")));
    }
}
