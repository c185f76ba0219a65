package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Toolset;
import dev.tenon.tool.Toolbox;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A tool is described by every declaration of its method. */
class OverridesTest {
    interface Api<T> {
        /**
         * Refunds.
         *
         * @param amount in cents
         * @param note for the customer
         */
        String refund(@Max(100) @Param(defaultValue = "7") int amount, @Nullable T note);

        @Tool("Tags.")
        String tag(List<String> tags);
    }

    interface Lax {
        String note(@Nullable String text);
    }

    static class Strict implements Lax {
        @Override
        @Tool("Notes.")
        public String note(@NotBlank String text) {
            return text;
        }
    }

    abstract static class Middle implements Api<String> {
        /** {@inheritDoc} Once only. */
        @Override
        public abstract String refund(int amount, @Nullable String note);
    }

    @Toolset
    static class Shop extends Middle {
        static final int DAYS = 30;

        static final class Marks {
            static final String URGENT = "<b>{@";

            private Marks() {}
        }

        /**
         * {@inheritDoc} Within {@value #DAYS} days, unless marked {@value Marks#URGENT}.
         *
         * @param cents {@inheritDoc}, not euros
         */
        @Tool
        @Override
        public String refund(@Min(1) @Param(name = "sum") int cents, @Nullable String note) {
            return cents + " " + note;
        }

        @Override
        public String tag(@Param(name = "labels") List<@NotBlank String> tags) {
            return tags.toString();
        }

        String tag(@Max(1) int overload) {
            return "no tool " + overload;
        }
    }

    private final Toolbox tools = OverridesTestShopToolbox.of(new Shop());

    @Test
    void anOverrideKeepsWhatItsParentsSayOfItsParameters() {
        assertThat(success(tools, "refund", "{}")).isEqualTo("7 null");
        assertThat(refusal(tools, "refund", "{\"sum\":101}")).contains("100");
        assertThat(refusal(tools, "refund", "{\"sum\":0}")).contains("sum");
    }

    @Test
    void anOverrideAddsToAnInheritedTool() {
        assertThat(success(tools, "tag", "{\"labels\":[\"a\"]}")).isEqualTo("[a]");
        assertThat(refusal(tools, "tag", "{\"labels\":[\" \"]}")).contains("labels[0]");
    }

    @Test
    void javadocIsInheritedPartByPartAndShowsConstants() {
        assertThat(tools.only("refund").specs().get(0).description())
                .isEqualTo("Refunds. Once only. Within 30 days, unless marked \"<b>{@\".");
        assertThat(schema(tools, "refund").findValuesAsText("description"))
                .containsExactly("in cents, not euros", "for the customer");
    }

    @Test
    void aToolMayDemandWhatItsInterfaceLeavesOptional() {
        assertThat(OverridesTestStrictToolbox.of(new Strict())
                        .call("note", "{}")
                        .text())
                .contains("text: missing");
    }
}
