package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Toolbox;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No text holds a call up in a pattern, and honest ones pass. */
class PatternLimitsTest {
    private static final Toolbox TOOLS = PatternLimitsTestTextsToolbox.of();
    private static final String SLOW = "(.*a){12}";
    private static final String LIMIT = "the limit of 20000000 steps";
    private static final String TRAP = "a".repeat(120) + "!";

    static class Texts {
        @Tool("Checks.")
        static void sizeFirst(@Size(max = 30) @Pattern(regexp = SLOW) String v) {}

        @Tool("Checks.")
        static void sizeLast(@Email @Pattern(regexp = SLOW) @Size(max = 30) String v) {}

        @Tool("Checks.")
        static void slow(@Pattern(regexp = SLOW) String v) {}

        @Tool("Checks.")
        static void many(List<@Pattern(regexp = SLOW + "|a*!") String> v) {}

        @Tool("Checks.")
        static void prose(List<@Pattern(regexp = "(?=.*a)(?!.*<script)[\\w ]*") String> v) {}

        @Tool("Checks.")
        static void group(@Pattern(regexp = "(a|bc)*") String v) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"sizeFirst", "sizeLast"})
    void aValueOfTheWrongSizeIsNotMatched(String tool) {
        assertThat(refusal(TOOLS, tool, "{v:\"" + TRAP + "\"}"))
                .containsOnlyOnce("- v")
                .contains("at most 30 characters");
    }

    @Test
    void aSlowMatchIsRefusedAndTheNextCallStartsAfresh() {
        assertThat(refusal(TOOLS, "slow", "{v:\"" + TRAP + "\"}")).contains(LIMIT, SLOW);
        assertThat(success(TOOLS, "slow", "{v:\"" + "a".repeat(16) + "\"}")).isEqualTo("Done.");
    }

    @Test
    void theValuesOfACallShareTheLimit() {
        String costly = "a".repeat(18) + "!";
        assertThat(success(TOOLS, "many", list(costly, 2))).isEqualTo("Done.");
        assertThat(refusal(TOOLS, "many", list(costly, 5000))).contains(LIMIT);
    }

    @Test
    void honestTextsPassAtAnyLengthAndNumber() {
        assertThat(success(TOOLS, "prose", list("a word ".repeat(550_000), 1))).isEqualTo("Done.");
        assertThat(success(TOOLS, "prose", list("a word", 100_000))).isEqualTo("Done.");
    }

    @Test
    void aTextThatIsTooLongForTheStackIsNotCalledAMismatch() {
        assertThat(refusal(TOOLS, "group", "{v:\"" + "abc".repeat(500_000) + "\"}"))
                .contains("too long to be matched");
    }

    private static String list(String text, int times) {
        return "{v:[" + String.join(",", Collections.nCopies(times, "\"" + text + "\"")) + "]}";
    }
}
