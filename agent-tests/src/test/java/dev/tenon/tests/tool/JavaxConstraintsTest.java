package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Toolbox;
import javax.validation.Constraint;
import javax.validation.OverridesAttribute;
import javax.validation.constraints.DecimalMax;
import javax.validation.constraints.Digits;
import javax.validation.constraints.Pattern;
import javax.validation.constraints.Size;
import javax.validation.groups.Default;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The constraints of Bean Validation 2, which Spring Boot 2 has, are read as Jakarta's are. */
class JavaxConstraintsTest {
    private static final Toolbox TOOLS = JavaxConstraintsTestChecksToolbox.of();

    @Size(max = 99)
    @Pattern(regexp = "[A-Z]*")
    @Pattern(regexp = "A.*")
    @Constraint(validatedBy = {})
    @interface Code {
        @OverridesAttribute(constraint = Size.class, name = "max")
        int value() default 3;
    }

    static class Checks {
        @Tool("Checks.")
        static void code(@Code String v) {}

        @Tool("Checks.")
        static void shortCode(@Code(1) String v) {}

        @Tool("Checks.")
        static void price(
                @DecimalMax(value = "9.5", groups = Default.class) @Digits(integer = 1, fraction = 1) String v) {}
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            code      | ABC | ABCD | at most 3 characters
            code      | ABC | Abc  | matches [A-Z]*
            code      | ABC | BC   | matches A.*
            shortCode | A   | AB   | at most 1 characters
            price     | 9.5 | 9.6  | at most 9.5
            price     | 1.2 | 1.25 | 1 after it
            """)
    void theyAreEnforced(String tool, String good, String bad, String reason) {
        assertThat(success(TOOLS, tool, "{v:\"" + good + "\"}")).isEqualTo("Done.");
        assertThat(refusal(TOOLS, tool, "{v:\"" + bad + "\"}")).contains(reason);
    }
}
