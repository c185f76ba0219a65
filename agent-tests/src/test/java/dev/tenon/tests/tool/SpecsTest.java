package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.agent.Agent;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.ToolInterceptor;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Changed specs, and toolboxes whose list and prepared calls disagree. */
class SpecsTest {
    private static final ToolSpec PAY =
            ToolSpec.builder("pay", "Pays.", "{\"type\":\"object\"}").build();
    private static final ToolSpec ASKS = PAY.toBuilder().approval(true).build();
    private static final ToolSpec HARMLESS =
            PAY.toBuilder().readOnly(true).idempotent(true).build();

    private final List<String> ran = new ArrayList<>();

    /** A user's wrapper, which also knows its tool by a name that it does not list. */
    private Toolbox wrapper(ToolSpec listed, ToolSpec prepared) {
        Toolbox inner = Toolbox.of(prepared, (arguments, context) -> {
            ran.add(arguments);
            return new Observation.Success("paid");
        });
        return new Toolbox() {
            @Override
            public List<ToolSpec> specs() {
                return List.of(listed);
            }

            @Override
            public Preparation prepare(String name, String arguments) {
                return inner.prepare(name.equals("settle") ? "pay" : name, arguments);
            }
        };
    }

    private static String nameIn(Toolbox tools) {
        return tools.specs().get(0).name();
    }

    private static ToolSpec prepared(Toolbox tools) {
        return tools.prepare(nameIn(tools), "{}").call().orElseThrow().spec();
    }

    private static Run run(Toolbox tools, String name) {
        ScriptedModel model =
                ScriptedModel.builder().call(name, "{}").answer("Done.").build();
        return Agent.builder().model(model).tools(tools).build().run("Pay.");
    }

    static Stream<Named<UnaryOperator<Toolbox>>> derivations() {
        return Stream.of(
                Named.of("joined", tools -> Toolbox.of(tools)),
                Named.of("only", tools -> tools.only("pay")),
                Named.of("prefixed", tools -> tools.prefixed("bank_")),
                Named.of("intercepted", tools -> tools.intercepted((call, context) -> call.run(context))),
                Named.of(
                        "withSpecs",
                        tools ->
                                tools.withSpecs(spec -> spec.toBuilder().cost(2).build())));
    }

    @ParameterizedTest
    @MethodSource("derivations")
    void theMoreCautiousSpecHoldsInADerivedToolbox(UnaryOperator<Toolbox> derive) {
        for (Toolbox tools : List.of(wrapper(ASKS, HARMLESS), wrapper(HARMLESS, ASKS))) {
            assertThat(prepared(derive.apply(tools)))
                    .extracting(ToolSpec::approval, ToolSpec::readOnly, ToolSpec::idempotent)
                    .containsExactly(true, false, false);
        }
        assertThat(prepared(derive.apply(wrapper(HARMLESS, HARMLESS))))
                .extracting(ToolSpec::approval, ToolSpec::readOnly, ToolSpec::idempotent)
                .containsExactly(false, true, true);
    }

    @Test
    void nothingRunsUnaskedIfEitherSpecAsks() {
        for (Toolbox wrapper : List.of(wrapper(ASKS, PAY), wrapper(PAY, ASKS))) {
            for (Toolbox tools : List.of(wrapper, wrapper.prefixed("bank_"))) {
                Toolbox guarded = tools.intercepted(ToolInterceptor.approvedBy((call, context) -> false));

                assertThat(run(tools, nameIn(tools)).outcome()).isInstanceOf(Outcome.Paused.class);
                assertThat(guarded.call(nameIn(tools), "{}")).isInstanceOf(Observation.Denied.class);
            }
            assertThat(run(wrapper, "settle").outcome()).isInstanceOf(Outcome.Paused.class);
        }
        assertThat(ran).isEmpty();
    }

    @Test
    void withSpecsChangesTheListAndTheCallsInEitherDirection() {
        Toolbox asking = wrapper(PAY, PAY)
                .withSpecs(spec -> spec.toBuilder().approval(true).build());
        Toolbox trusting = wrapper(PAY, ASKS)
                .withSpecs(spec -> spec.toBuilder().approval(false).build());

        assertThat(asking.specs()).containsExactly(ASKS);
        assertThat(prepared(asking)).isEqualTo(ASKS);
        assertThat(run(trusting, "pay").answer()).contains("Done.");
        assertThat(ran).containsExactly("{}");
    }

    @Test
    void withSpecsRefusesToRename() {
        ToolSpec other = ToolSpec.builder("give", "Pays.", "{}").build();

        assertThatThrownBy(() -> wrapper(PAY, PAY).withSpecs(spec -> other))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("cannot rename pay to give");
    }

    @Test
    void toBuilderKeepsEverySetting() {
        ToolSpec full = HARMLESS.toBuilder()
                .approval(true)
                .repeatable(true)
                .finishes(true)
                .timeoutMillis(5)
                .cost(7)
                .build();

        assertThat(full.toBuilder().build()).usingRecursiveComparison().isEqualTo(full);
    }
}
