package dev.tenon.tests.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.History;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.support.Warnings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the loop logs where the user would otherwise learn nothing. */
class LoopWarningsTest {
    private final Shop shop = new Shop();

    @Test
    void aFailedRunIsLoggedOnce() {
        Model down = ScriptedModel.builder()
                .fail(new ModelException(ModelException.Kind.SERVER, "Down."))
                .build();

        assertThat(Warnings.during(() -> shop.agent(down).build().run("Hi.")))
                .singleElement()
                .asString()
                .contains("failed");
    }

    @Test
    void aBlockedRepeatNamesTheWayOut() {
        ShopToolbox.Count count = new ShopToolbox.Count("a");
        Model model = ScriptedModel.builder()
                .call(count)
                .call(count)
                .call(count)
                .answer("5")
                .build();

        assertThat(Warnings.during(() -> shop.agent(model).build().run("Count.")))
                .singleElement()
                .asString()
                .contains("count", "repeatable");
    }

    @Test
    void linesStandInForASummaryThatFails() {
        List<ModelRequest> requests = new ArrayList<>();
        Model model = request -> {
            if (request.instructions().startsWith("Summarize")) {
                throw new ModelException(ModelException.Kind.SERVER, "Down.");
            }
            requests.add(request);
            return requests.size() > 13 ? ModelReply.of("Done.") : ModelReply.of("", new ShopToolbox.Page(3).toCall());
        };
        Agent agent = shop.agent(model).history(History.summarize()).build();

        assertThat(Warnings.during(() -> assertThat(agent.run("Read.").answer()).contains("Done.")))
                .singleElement()
                .asString()
                .contains("summary");
        assertThat(requests.get(13).messages().get(0).text()).contains("page", "-> xxx");
    }

    @Test
    void aHugeResultIsCutBeforeItIsStored() {
        RunStore store = RunStore.inMemory();
        ScriptedModel model = ScriptedModel.builder()
                .call(new ShopToolbox.Page(9_000_000))
                .answer("Long.")
                .build();
        Agent agent = shop.agent(model).store(store).build();

        assertThat(Warnings.during(
                        () -> agent.run("Read.", RunOptions.builder().id("r").build())))
                .singleElement()
                .asString()
                .contains("9000000 characters");
        assertThat(Runs.observations(agent.find("r").orElseThrow())
                        .get(0)
                        .text()
                        .length())
                .isBetween(8_000_000, 8 << 20);
        assertThat(Runs.lastText(model.requests().get(1))).contains("of 9000000 characters");
    }
}
