package dev.tenon.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.P;
import dev.langchain4j.agent.tool.ReturnBehavior;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.agent.tool.ToolMemoryId;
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
import org.junit.jupiter.api.Test;

class LangChain4jToolboxTest {
    public static class Stock {
        @Tool(name = "stock.count", value = "Counts a shelf.", returnBehavior = ReturnBehavior.IMMEDIATE)
        public String count(@P("The shelf.") long shelf, @ToolMemoryId String user) {
            return user + " " + shelf;
        }

        @Tool(name = "stock_count", value = "Counts everything.")
        public int countAll() {
            throw new ToolException("Name a shelf.");
        }

        @Tool("Orders more.")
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
        Toolbox tools = Toolbox.of(HelpDeskToolbox.of(new HelpDesk()), LangChain4jToolbox.of(new Stock()));
        Agent agent = Agent.builder().model(model).tools(tools).build();
        RunOptions options = RunOptions.builder()
                .value(LangChain4jToolbox.MEMORY_ID, "user-7")
                .build();
        Run run = agent.run("Is there a spare router?", options);
        assertThat(run.answerOrThrow()).isEqualTo("user-7 9007199254740993");
        assertThat(run.steps().get(1).observations().get(0).text())
                .contains("IllegalStateException")
                .doesNotContain("secret");
    }

    @Test
    void namesAreLegalAndDistinctAndTheSchemaIsKept() throws IOException {
        Toolbox tools = LangChain4jToolbox.of(new Stock());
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
        Toolbox tools = LangChain4jToolbox.of(new Stock());
        assertThat(tools.call("stock_count", "{}").text()).isEqualTo("Error: Name a shelf.");
        ToolContext context = ToolContext.builder()
                .value(LangChain4jToolbox.MEMORY_ID, "user-7")
                .build();
        assertThat(tools.call("stock_count_7a250c37", "{\"shelf\": \"top\"}", context))
                .isInstanceOf(Observation.InvalidArguments.class);
    }
}
