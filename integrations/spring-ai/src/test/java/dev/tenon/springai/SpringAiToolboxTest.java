package dev.tenon.springai;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.examples.helpdesk.HelpDesk;
import dev.tenon.examples.helpdesk.HelpDeskToolbox;
import dev.tenon.loopback.LoopbackModel;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.ai.tool.annotation.Tool;
import org.springframework.ai.tool.annotation.ToolParam;

class SpringAiToolboxTest {
    public static class Stock {
        @Tool(name = "stock.count", description = "Counts a shelf.", returnDirect = true)
        public String count(
                @ToolParam(description = "The shelf.") long shelf,
                org.springframework.ai.chat.model.ToolContext context) {
            return context.getContext().get("user") + " " + shelf;
        }

        @Tool(name = "stock_count", description = "Counts everything.")
        public int countAll() {
            throw new ToolException("Name a shelf.");
        }

        @Tool(description = "Orders more.")
        public void order() {
            throw new IllegalStateException("secret");
        }
    }

    @Test
    void anAgentRunsTheirClassBesideOurs() {
        ScriptedModel model = ScriptedModel.builder()
                .call("list_devices", "{\"office\": \"Delhi\"}")
                .call("order", "{}")
                .call("stock_count_7a250c37", "{shelf: 9007199254740993}")
                .build();
        Toolbox tools = Toolbox.of(HelpDeskToolbox.of(new HelpDesk()), SpringAiToolbox.of(new Stock()));
        Agent agent = Agent.builder().model(model).tools(tools).build();
        RunOptions options = RunOptions.builder()
                .value(SpringAiToolbox.TOOL_CONTEXT, Map.of("user", "user-7"))
                .build();
        Run run = agent.run("Is there a spare router?", options);
        assertThat(run.answerOrThrow()).isEqualTo("\"user-7 9007199254740993\"");
        assertThat(run.steps().get(1).observations().get(0).text())
                .contains("IllegalStateException")
                .doesNotContain("secret");
    }

    @Test
    void namesAreLegalAndDistinctAndTheSchemaIsKept() throws IOException {
        Toolbox tools = SpringAiToolbox.of(new Stock());
        assertThat(tools.specs())
                .extracting(ToolSpec::name)
                .containsExactlyInAnyOrder("order", "stock_count", "stock_count_7a250c37");
        JsonNode schema = LoopbackModel.json(
                tools.only("stock_count_7a250c37").specs().get(0).schema());
        assertThat(schema.at("/properties/shelf/type").asText()).isEqualTo("integer");
        assertThat(schema.at("/properties/shelf/description").asText()).isEqualTo("The shelf.");
        assertThat(schema.at("/required").toString()).isEqualTo("[\"shelf\"]");
    }

    @Test
    void aToolExceptionIsShownAndBadArgumentsAreAnObservation() {
        Toolbox tools = SpringAiToolbox.of(new Stock());
        assertThat(tools.call("stock_count", "{}").text()).isEqualTo("Error: Name a shelf.");
        ToolContext context = ToolContext.builder()
                .value(SpringAiToolbox.TOOL_CONTEXT, Map.of("user", "user-7"))
                .build();
        assertThat(tools.call("stock_count_7a250c37", "{\"shelf\": \"top\"}", context))
                .isInstanceOf(Observation.Failed.class);
    }
}
