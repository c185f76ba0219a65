package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.json;
import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import dev.tenon.annotation.Tool;
import dev.tenon.tool.Toolbox;
import jakarta.validation.constraints.AssertFalse;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.FutureOrPresent;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Negative;
import jakarta.validation.constraints.NegativeOrZero;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Past;
import jakarta.validation.constraints.PastOrPresent;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Year;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hibernate.validator.constraints.Length;
import org.hibernate.validator.constraints.Range;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of Jakarta's constraints is enforced, and the schema says so. */
class ConstraintsTest {
    private static final Toolbox TOOLS = ConstraintsTestRulesToolbox.of();

    static class Rules {
        public static class Bean {
            @Min(1)
            private int n;

            public void setN(int n) {
                this.n = n;
            }

            @Max(5)
            public int getN() {
                return n;
            }
        }

        record Line(@Size(max = 1) List<@NotBlank String> tags) {}

        @Tool("Checks.")
        static void range(@Min(1) @Max(5) long v) {}

        @Tool("Checks.")
        static void decimal(@DecimalMin(value = "0.1", inclusive = false) @DecimalMax("0.3") double v) {}

        @Tool("Checks.")
        static void decimalFloat(@DecimalMax("0.1") float v) {}

        @Tool("Checks.")
        static void positive(@Positive BigDecimal v) {}

        @Tool("Checks.")
        static void positiveOrZero(@PositiveOrZero float v) {}

        @Tool("Checks.")
        static void negative(@Negative BigInteger v) {}

        @Tool("Checks.")
        static void negativeOrZero(@NegativeOrZero byte v) {}

        @Tool("Checks.")
        static void size(@Size(min = 1, max = 2) String v) {}

        @Tool("Checks.")
        static void array(@Size(max = 1) int[] v) {}

        @Tool("Checks.")
        static void strings(@Size(max = 1) String[] v) {}

        @Tool("Checks.")
        static void map(@NotEmpty Map<@Size(max = 1) String, @Positive Integer> v) {}

        @Tool("Checks.")
        static void keys(Map<@Min(1) Integer, String> v) {}

        @Tool("Checks.")
        static void notBlank(@NotBlank String v) {}

        @Tool("Checks.")
        static void notNull(@NotNull Integer v) {}

        @Tool("Checks.")
        static void pattern(@Pattern(regexp = "a|b+") @Pattern(regexp = ".{1,2}") String v) {}

        @Tool("Checks.")
        static void yes(@AssertTrue boolean v) {}

        @Tool("Checks.")
        static void no(@AssertFalse Boolean v) {}

        @Tool("Checks.")
        static void optional(Optional<@Min(1) Integer> v) {}

        @Tool("Checks.")
        static void bean(Bean v) {}

        @Tool("Checks.")
        static void lines(List<Line> v) {}

        @Tool("Checks.")
        static void digits(@Digits(integer = 2, fraction = 1) BigDecimal v) {}

        @Tool("Checks.")
        static void amount(@DecimalMin("5") @Digits(integer = 2, fraction = 1) @Size(max = 4) String v) {}

        @Tool("Checks.")
        static void length(@Length(min = 1, max = 2) String v) {}

        @Tool("Checks.")
        static void within(@Range(min = 1, max = 5) int v) {}

        @Tool("Checks.")
        static void bytes(@Size(max = 1) byte[] v) {}

        @Tool("Checks.")
        static void email(@Email String v) {}

        @Tool("Checks.")
        static void flags(@Pattern(regexp = "a", flags = Pattern.Flag.CASE_INSENSITIVE) String v) {}

        @Tool("Checks.")
        static void past(@Past Instant v) {}

        @Tool("Checks.")
        static void pastOrPresent(@PastOrPresent Year v) {}

        @Tool("Checks.")
        static void future(@Future ZonedDateTime v) {}

        @Tool("Checks.")
        static void futureOrPresent(@FutureOrPresent LocalDate v) {}
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            range | 1 | 0
            range | 5 | 6
            decimal | 0.3 | 0.1
            decimal | 0.11 | 0.31
            decimalFloat | 0.1 | 0.11
            positiveOrZero | -0.0 | -1
            positive | 1e-30 | 0
            positiveOrZero | 0 | -0.1
            negative | -1 | 0
            negativeOrZero | 0 | 1
            size | "😀😀" | "abc"
            size | "a" | ""
            length | "😀😀" | "abc"
            within | 5 | 6
            array | [7] | [1,2]
            strings | ["long"] | ["a","b"]
            map | {"a":1} | {}
            map | {"a":1} | {"ab":1}
            map | {"a":1} | {"a":0}
            notBlank | " a" | " "
            notNull | 0 | null
            pattern | "bb" | "ab"
            pattern | "a" | "bbb"
            yes | true | false
            no | false | true
            optional | 1 | 0
            bean | {"n":1} | {"n":0}
            bean | {"n":5} | {"n":6}
            lines | [{"tags":["a"]}] | [{"tags":[""]}]
            lines | [{"tags":[]}] | [{"tags":["a","b"]}]
            """)
    void theSchemaAndTheReaderAgree(String tool, String good, String bad) {
        Schema validator = Calls.validator(schema(TOOLS, tool));
        assertThat(validator.validate(json("{\"v\":" + good + "}"))).isEmpty();
        assertThat(validator.validate(json("{\"v\":" + bad + "}"))).isNotEmpty();
        assertEnforced(tool, good, bad);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            digits | 12.50 | 1.25 | digits
            digits | 0 | 100 | digits
            amount | "5.0" | "4.9" | A number, at least 5.
            amount | "12.5" | "5.50" | A number, at most 2 digits
            email | "a@b" | "" | email
            bytes | "AA==" | "AAA=" | 1
            keys | {"1":"a"} | {"0":"a"} | Each key is a number that fits
            email | "a.b@example.com" | "a.example.com" | email
            flags | "A" | "b" | Matches a in any case
            past | "2001-01-01T00:00:00Z" | "2999-01-01T00:00:00Z" | past
            pastOrPresent | "2001" | "2999" | past
            future | "2999-01-01T00:00:00Z" | "2001-01-01T00:00:00Z" | future
            futureOrPresent | "2999-01-01" | "2001-01-01" | future
            """)
    void whatNoKeywordAssertsIsSaidInWords(String tool, String good, String bad, String words) {
        assertThat(schema(TOOLS, tool).at("/properties/v").toString()).contains(words);
        assertEnforced(tool, good, bad);
    }

    private static void assertEnforced(String tool, String good, String bad) {
        assertThat(success(TOOLS, tool, "{v:" + good + "}")).isEqualTo("Done.");
        assertThat(refusal(TOOLS, tool, "{v:" + bad + "}")).contains("- v");
    }
}
