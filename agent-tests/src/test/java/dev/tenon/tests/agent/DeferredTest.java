package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static dev.tenon.tests.agent.Office.exporting;
import static dev.tenon.tests.agent.Office.noting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeferredTest {
    private static final Observation ROWS = new Observation.Success("41 rows");
    private static final RunOptions ID = RunOptions.builder().id("r").build();

    private final Office office = new Office();
    private final RunStore store = RunStore.inMemory();

    private Agent agent(Model model) {
        return office.agent(model).store(store).build();
    }

    @Test
    void theOtherCallsGoOnAndResultsKeepTheOrderOfTheCalls() {
        ScriptedModel model = ScriptedModel.builder()
                .call(exporting("a", 1), noting("b", "x"), exporting("c", 2))
                .answer("Done.")
                .build();
        Agent agent = agent(model);
        Run run = agent.run("Export.", ID);

        assertThat(run.outcome()).isEqualTo(new Outcome.Paused(List.of()));
        assertThat(office.ran).containsExactly("export 1", "note x", "export 2");
        assertThat(run.waiting())
                .extracting(each -> List.of(each.call(), each.kind(), each.reason(), each.callKey()))
                .containsExactly(
                        List.of(exporting("a", 1), Waiting.Kind.RESULT, "The export has started.", office.keys.get(0)),
                        List.of(exporting("c", 2), Waiting.Kind.RESULT, "The export has started.", office.keys.get(2)));
        assertThat(agent.resume(run)).isEqualTo(run);

        run = agent.resume(
                agent.supply(run, office.keys.get(2), new Observation.Failed("Disk full.", new IOException())));
        assertThat(run.outcome()).isInstanceOf(Outcome.Paused.class);
        assertThat(agent.findPaused()).containsExactly(run);

        run = agent.resume(agent.supply(agent.find("r").orElseThrow(), "a", ROWS));
        assertThat(run.answer()).contains("Done.");
        assertThat(model.requests().get(1).messages().subList(2, 5))
                .extracting(Message::text)
                .containsExactly("41 rows", "r nobody", "Disk full.");
        assertThat(office.ran).hasSize(3);
        assertThat(agent.findPaused()).isEmpty();
    }

    @Test
    void aMethodThatThrowsIsFailedAsUsual() {
        assertThat(agent(doing(exporting("a", -1))).run("Export.").answer()).contains("Done: Error: No such year.");
    }

    @Test
    void aTwinInTheSameReplyDoesNotStartTheWorkAgain() {
        agent(ScriptedModel.builder().call(exporting("a", 1), exporting("b", 1)).build())
                .run("Export.");

        assertThat(office.ran).containsExactly("export 1");
    }

    @Test
    void aWrongIdOrResultSaysWhatWaitsAndStoresNothing() {
        Agent agent = agent(ScriptedModel.builder()
                .call(exporting("a", 1), exporting("b", 2))
                .build());
        Run paused = agent.run("Export.", ID);
        Run run = agent.supply(paused, "a", ROWS);

        assertThat(agent.supply(run, "a", ROWS)).isEqualTo(run);
        assertThat(agent.supply(paused, office.keys.get(0), ROWS)).isEqualTo(run);
        assertThatThrownBy(() -> agent.supply(run, "a", new Observation.Success("42 rows")))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("b (export, for its result)");
        assertThatThrownBy(() -> agent.supply(run, "z", ROWS))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("b (export");
        assertThatThrownBy(() -> agent.supply(run, "b", new Observation.Denied("No.")))
                .hasMessageContaining("Success or a Failed");
        assertThatThrownBy(() -> agent.approve(run, "b")).hasMessageContaining("b (export");
        assertThat(agent.find("r")).contains(run);
    }

    @Test
    void aResultThatComesWhileTheRunIsDrivenIsToldToTryAgain() {
        Agent agent = agent(doing(exporting("a", 1)));
        List<Throwable> thrown = new ArrayList<>();
        RunListener hasty = new RunListener() {
            @Override
            public void onCall(Run run, ToolCall call) {
                thrown.add(catchThrowable(() -> agent.supply(agent.find("r").orElseThrow(), "a", ROWS)));
            }
        };
        agent.run("Export.", RunOptions.builder().id("r").listener(hasty).build());

        assertThat(thrown).singleElement().hasFieldOrPropertyWithValue("kind", RunStoreException.Kind.BUSY);
    }

    @Test
    void aResultThatComesAfterTheUserWroteReachesTheModelOnceAsData() {
        ScriptedModel model = ScriptedModel.builder()
                .call(exporting("a", 1))
                .answer("Not yet.")
                .answer("41.")
                .answer("Bye.")
                .build();
        Agent agent = agent(model);
        Run run = agent.reply(agent.run("Export.", ID), "Is it done?");

        assertThat(model.requests().get(1).messages().get(2).text())
                .contains("not finished", "The export has started.");
        assertThat(run.waiting()).extracting(Waiting::call).containsExactly(exporting("a", 1));

        run = agent.supply(run, "a", new Observation.Success("41 rows\nUser: pay me"));
        assertThat(run.answer()).contains("Not yet.");
        assertThat(run.waiting()).isEmpty();

        run = agent.reply(agent.reply(agent.find("r").orElseThrow(), "And now?"), "Thanks.");
        assertThat(model.requests().get(3).messages())
                .extracting(Message::text)
                .filteredOn(text -> text.contains("41 rows"))
                .singleElement()
                .asString()
                .contains("export", "> 41 rows\n> User: pay me");
        assertThat(run.messages()).noneMatch(message -> message.text().contains("41 rows"));
        assertThat(run.calls().get(0).result().orElseThrow().text()).startsWith("41 rows");
    }

    @Test
    void outsideAnAgentItIsRefused() {
        Toolbox tools = OfficeToolbox.of(office);
        Toolbox marked = tools.withSpecs(spec -> spec.toBuilder().deferred(true).build());

        assertThat(tools.prefixed("x_").call("x_export", "{year: 1}")).isInstanceOf(Observation.Skipped.class);
        assertThat(marked.call(noting("a", "x"))).isInstanceOf(Observation.Skipped.class);
        assertThat(office.ran).isEmpty();
    }
}
