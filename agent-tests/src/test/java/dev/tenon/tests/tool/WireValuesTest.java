package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tenon.annotation.Tool;
import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WireValuesTest {
    enum Priority {
        /** Drop everything. */
        URGENT("p1"),
        NORMAL("p2"),
        /** Whenever. */
        LOW("p\"4");

        @JsonValue
        final String code;

        Priority(String code) {
            this.code = code;
        }
    }

    static final class Diary {
        @Tool("Plans.")
        static String plan(Priority priority) {
            return priority.name();
        }

        @Tool("Books.")
        static String book(ZonedDateTime at) {
            return at.toString();
        }
    }

    private static String book(String at) {
        return WireValuesTestDiaryToolbox.of()
                .call("book", "{\"at\":\"" + at + "\"}")
                .text();
    }

    @Test
    void aJsonValueEnumIsDescribedByItsValues() {
        assertThat(WireValuesTestDiaryToolbox.of().specs())
                .filteredOn(spec -> spec.name().equals("plan"))
                .singleElement()
                .satisfies(spec -> assertThat(spec.schema())
                        .contains("\"p1: Drop everything.\\np\\\"4: Whenever.\"")
                        .doesNotContain("URGENT"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-07-04T09:30+01:00[Europe/Paris]", "2026-03-29T02:30+01:00[Europe/Paris]"})
    void anOffsetThatTheZoneDoesNotHaveThenIsRefused(String at) {
        assertThat(book(at)).contains("the offset must be the zone's at that time");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-07-04T09:30+02:00[Europe/Paris]",
                "2026-10-25T02:30+02:00[Europe/Paris]",
                "2026-10-25T02:30+01:00[Europe/Paris]",
                "2026-07-04T09:30+01:00",
                "2026-07-04T09:30Z[UTC]"
            })
    void anyOtherZonedTimeIsKeptAsItIs(String at) {
        assertThat(book(at)).isEqualTo(at);
    }
}
