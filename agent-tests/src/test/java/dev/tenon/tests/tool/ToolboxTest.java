package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.prepared;
import static dev.tenon.tests.tool.Calls.refusal;
import static dev.tenon.tests.tool.Calls.schema;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Preparing, running, and deriving one toolbox from another. */
class ToolboxTest {
    private static final ContextKey<String> USER = ContextKey.named("user");

    static class Till {
        int runs;

        @Tool(value = "Sells.")
        String sell(String itemName, @Param(defaultValue = "1") int count, Optional<Map<String, Echo.Stage>> tags) {
            return ++runs + itemName;
        }

        @Tool(value = "Tells.", readOnly = true)
        String who(ToolContext context) {
            context.charge(3);
            return context.get(USER) + context.runId() + context.callKey();
        }

        @Tool("Fails.")
        void fail(int how) throws IOException {
            switch (how) {
                case 0 -> throw new ToolException("Sold out.");
                case 1 -> throw new IOException("password");
                default -> throw new LinkageError("broken");
            }
        }
    }

    private final Till till = new Till();
    private final Toolbox tools = ToolboxTestTillToolbox.of(till);

    @Test
    void preparingRunsNothingAndGivesTheCanonicalCall() {
        PreparedCall call = prepared(tools, "SELL", "{tags:{b:'mini',a:'A'},item_name:7}");
        assertThat(call.name()).isEqualTo(ToolboxTestTillToolbox.SELL);
        assertThat(call.arguments())
                .isEqualTo("{\"itemName\":\"7\",\"count\":1,\"tags\":{\"a\":\"A\",\"b\":\"MINI\"}}");
        assertThat(call.as(ToolboxTestTillToolbox.Sell.class).orElseThrow().count())
                .isOne();
        assertThat(till.runs).isZero();
        assertThat(call.run(ToolContext.empty()).text()).isEqualTo("17");
    }

    @Test
    void theContextReachesTheToolAndNotTheModel() {
        ToolContext context =
                ToolContext.builder().value(USER, "u").runId("r").callKey("k").build();
        assertThat(tools.call("who", "", context).text()).isEqualTo("urk");
        assertThat(context.charged()).isEqualTo(3);
        assertThat(schema(tools, "who").get("properties")).isEmpty();
        assertThat(refusal(tools, "who", "{context:{}}")).contains("unknown key");
    }

    @Test
    void onlyAToolExceptionsMessageIsShownAndAnErrorPropagates() {
        assertThat(tools.call("fail", "{how:0}").text()).isEqualTo("Error: Sold out.");
        Observation.Failed failed = (Observation.Failed) tools.call("fail", "{how:1}");
        assertThat(failed.text()).contains("IOException").doesNotContain("password");
        assertThat(failed.cause()).hasMessage("password");
        assertThatThrownBy(() -> tools.intercepted(PreparedCall::run).call("fail", "{how:2}"))
                .isInstanceOf(LinkageError.class);
    }

    @Test
    void narrowsJoinsAndPrefixes() {
        Toolbox all = Toolbox.of(
                tools.filtered(ToolSpec::readOnly), tools.only("sell").prefixed("old_"));
        assertThat(all.specs()).extracting(ToolSpec::name).containsExactly("who", "old_sell");
        assertThat(all.call("sell", "{itemName:'a'}")).isInstanceOf(Observation.UnknownTool.class);
        assertThat(prepared(all, "oldSell", "{itemName:'a'}").name()).isEqualTo("old_sell");
        assertThatThrownBy(() -> Toolbox.of(tools, all))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("who");
        assertThatThrownBy(() -> tools.only("sel")).hasMessageContaining("sell");
        assertThatThrownBy(() -> tools.prefixed("a.")).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void anInterceptorSeesPreparedCallsOnlyAndMayStopThem() {
        List<String> seen = new ArrayList<>();
        Toolbox guarded = tools.prefixed("p_").intercepted((call, context) -> {
            seen.add(call.name() + call.arguments());
            return new Observation.Denied("No.");
        });
        refusal(guarded, "p_sell", "{}");
        assertThat(guarded.call("p_sell", "{itemName:'a'}")).isInstanceOf(Observation.Denied.class);
        assertThat(seen).containsExactly("p_sell{\"itemName\":\"a\",\"count\":1}");
        assertThat(till.runs).isZero();
    }
}
