package dev.tenon.tests.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where we cannot do as Hibernate Validator does, the build says so and goes on. */
@Tag("slow")
class ConstraintWarningsTest {
    private static final String IMPORTS = """
            import dev.tenon.annotation.*; import jakarta.validation.*; import jakarta.validation.constraints.*;
            import org.hibernate.validator.constraints.*; import org.jspecify.annotations.Nullable;
            """;
    private static final String OWN = """
            class Own {
                @Constraint(validatedBy = {}) @NotNull @Size(max = 3) @interface Code {}
                @Constraint(validatedBy = {}) @ConstraintComposition(CompositionType.OR) @Size(max = 1) @Email @interface Either {}
                @Constraint(validatedBy = Checker.class) @Size(max = 1) @interface Checked {}
                @Constraint(validatedBy = {}) @Checked @Size(max = 3) @interface Partly {}
                @Constraint(validatedBy = {}) @interface Unlisted {}
                @Constraint(validatedBy = {}) @Circular @interface Circular {}
                abstract static class Checker implements ConstraintValidator<Checked, String> {}
            }
            """;

    /** A parameter, what its one warning says, and arguments with which the tool still runs. */
    private record Case(String parameter, String warning, String arguments) {}

    private static final List<Case> CASES = List.of(
            new Case("@NotEmpty Long v", "does not apply to Long. Write @NotNull", "{v:0}"),
            new Case("@NotBlank java.time.LocalDate v", "Beyond its ban on null, @NotBlank", "{v:'2001-02-03'}"),
            new Case("java.util.List<@NotBlank Integer> v", "does not apply to Integer", "{v:[0]}"),
            new Case("@Pattern(regexp = \"1\") Integer v", "@Pattern is not honoured", "{v:2}"),
            new Case("@Size(max = 1) @Min(10) int v", "@Size is not honoured", "{v:10}"),
            new Case("@Past String v", "does not apply to String", "{v:'soon'}"),
            new Case("@Min(1) boolean v", "does not apply to boolean", "{v:false}"),
            new Case("@Own.Code int v", "@Size in @Code is not honoured", "{v:12345}"),
            new Case("@Own.Code @Nullable String v", "null by @NotNull in @Code", "{}"),
            new Case("@Own.Code @Size(min = 4) String v", "between 4 and 3", "{v:'abcd'}"),
            new Case("@Own.Either String v", "@Either is not honoured", "{v:'abc'}"),
            new Case("@Own.Checked String v", "@Checked is not honoured", "{v:'abc'}"),
            new Case("@Own.Partly String v", "@Checked in @Partly", "{v:'abc'}"),
            new Case("@Own.Unlisted String v", "@Unlisted is not honoured", "{v:'abc'}"),
            new Case("@Own.Circular String v", "@Circular is not honoured", "{v:'abc'}"),
            new Case("@URL String v", "@URL is not honoured", "{v:'abc'}"),
            new Case("@Length(max = 1) int[] v", "does not apply to int[]", "{v:[1,2]}"),
            new Case("@Range(min = 5, max = 1) int v", "between 5 and 1", "{v:0}"),
            new Case("@Length(max = 1, groups = Runnable.class) String v", "@Length with groups", "{v:'abc'}"),
            new Case("@Null(groups = Runnable.class) @Nullable String v", "", "{v:'abc'}"),
            new Case("@Param(defaultValue = \"abcd\") @Own.Code String v", "", "{v:'abc'}"),
            new Case("@Param(defaultValue = \"+5.0\") @Min(5) @Digits(integer = 1, fraction = 1) String v", "", "{}"));

    @TempDir
    Path folder;

    @Test
    void eachGetsItsWarningAndNoError() throws Exception {
        Map<String, String> sources = new HashMap<>(Map.of("Own", OWN));
        for (int i = 0; i < CASES.size(); i++) {
            sources.put("T" + i, tool("T" + i, CASES.get(i).parameter()));
        }
        try (Compiled compiled = Compiled.of(folder, IMPORTS, sources)) {
            for (int i = 0; i < CASES.size(); i++) {
                Case each = CASES.get(i);
                List<String> warnings = compiled.warnings("T" + i);
                assertThat(warnings).as(each.parameter()).hasSize(each.warning().isEmpty() ? 0 : 1);
                assertThat(String.join("", warnings)).contains(each.warning());
                assertThat(compiled.toolbox("T" + i).call("t", each.arguments()).text())
                        .isEqualTo("Done.");
            }
        }
    }

    @Test
    void whatStillAppliesBesideAMisfitIsEnforced() throws Exception {
        String source = """
                public class T {
                    public static class Order { @NotEmpty public Long id = 7L; @Size(max = 1) @Min(10) public int count; }
                    @Tool("Checks.") public static void t(Order order) {}
                }
                """;
        try (Compiled compiled = Compiled.of(folder, IMPORTS, Map.of("T", source))) {
            assertThat(compiled.toolbox("T").call("t", "{order:{count:9}}").text())
                    .contains("order.id", "order.count: expected a number of at least 10");
        }
    }

    @Test
    void aDefaultThatBreaksAComposedConstraintIsRefusedWhenItIsUsed() throws Exception {
        String source = tool("T", "@Param(defaultValue = \"abcd\") @Own.Code String v");
        try (Compiled compiled = Compiled.of(folder, IMPORTS, Map.of("Own", OWN, "T", source))) {
            assertThat(compiled.toolbox("T").call("t", "{}").text()).contains("at most 3 characters");
        }
    }

    @Test
    void aDefaultIsHeldToItsConstraintsWithinTheLimit() {
        String slow = "@Param(defaultValue = \"" + "a".repeat(120) + "!\") @Pattern(regexp = \"(.*a){12}\") String v";
        assertThatThrownBy(() -> compile(slow)).hasMessageContainingAll("TenonBadDefault", "20000000 steps");
        assertThatThrownBy(() -> compile("@Param(defaultValue = \"1.50\") @Digits(integer = 1, fraction = 1) String v"))
                .hasMessageContainingAll("TenonBadDefault", "1 after it");
    }

    private void compile(String parameter) throws IOException {
        Compiled.of(folder, IMPORTS, Map.of("T", tool("T", parameter))).close();
    }

    private static String tool(String name, String parameter) {
        return "public class " + name + " { @Tool(\"Checks.\") public static void t(" + parameter + ") {} }";
    }
}
