package dev.tenon.tests.agent;

import static dev.tenon.tests.agent.Office.doing;
import static dev.tenon.tests.agent.Runs.kinds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.RunOptions;
import dev.tenon.agent.Strategy;
import dev.tenon.model.Model;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tests.support.GeminiMock;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tests.support.Warnings;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSearch;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searchable tools, and tools on offer by caller. */
class ToolFindingTest {
    private static final ContextKey<Boolean> ADMIN = ContextKey.of(Boolean.class, "admin");

    private final Office office = new Office();
    private final Toolbox tools = OfficeToolbox.of(office);

    private static ToolCall finding(String query) {
        return ToolCall.of("find_tools", "{\"query\":\"" + query + "\"}");
    }

    private static List<String> listed(ModelRequest request) {
        return request.tools().stream().map(ToolSpec::name).toList();
    }

    /** Each has a word of its own, which it shares with four others. */
    private static Toolbox thousand() {
        return Toolbox.of(IntStream.range(0, 1000)
                .mapToObj(i -> ToolSpec.builder(
                                "t" + i + "x",
                                "Handles the group " + (10_000 + i / 5) + " of the things that the shop has.",
                                "{\"type\":\"object\"}")
                        .build())
                .map(spec -> Toolbox.of(spec, (arguments, context) -> new Observation.Success("ok")))
                .toArray(Toolbox[]::new));
    }

    private static RunOptions as(boolean admin) {
        return RunOptions.builder().value(ADMIN, admin).build();
    }

    @Test
    void findsAreListedAtTheEndAlsoAfterARestart() {
        ScriptedModel model = ScriptedModel.builder()
                .call(finding("pay back money"))
                .call(finding("ledger exports"))
                .answer("Found.")
                .answer("Still.")
                .build();
        Agent agent = Agent.builder()
                .model(model)
                .searchable(tools.only("export", "refund"))
                .tools(tools.only("note"))
                .store(RunStore.inMemory())
                .build();
        agent.run("Go.", RunOptions.builder().id("r").build());
        agent.reply(agent.find("r").orElseThrow(), "More.");

        assertThat(model.requests())
                .map(ToolFindingTest::listed)
                .containsExactly(
                        List.of("note", "find_tools"),
                        List.of("note", "find_tools", "refund"),
                        List.of("note", "find_tools", "refund", "export"),
                        List.of("note", "find_tools", "refund", "export"));
    }

    @Test
    void underTheTextProtocolAFindJoinsThePrompt() {
        ScriptedModel model = ScriptedModel.builder()
                .answer("Action: find_tools\nAction Input: file a note")
                .answer("Action: note\nAction Input: x")
                .answer("Final Answer: Done.")
                .build();
        Agent.builder()
                .model(model)
                .protocol(Protocol.TEXT)
                .searchable(tools)
                .build()
                .run("Go.");

        assertThat(model.requests().get(0).instructions()).doesNotContain("Files a note.");
        assertThat(model.requests().get(1).instructions()).contains("Files a note.");
        assertThat(office.ran).containsExactly("note x");
    }

    @Test
    void searchingGrantsNothingAndMayComeBeforeAPlan() {
        Model planning = ScriptedModel.builder()
                .call(finding("note"))
                .call(PlanningTest.plan("note"))
                .call(Office.noting("a", "x"))
                .answer("Done.")
                .build();

        assertThat(kinds(Agent.builder()
                        .model(planning)
                        .searchable(tools)
                        .strategy(Strategy.planFirst())
                        .build()
                        .run("Go.")))
                .containsOnly("Success");
        assertThat(kinds(Agent.builder()
                        .model(doing(Office.noting("a", "y")))
                        .searchable(tools)
                        .build()
                        .run("Go.")))
                .containsOnly("Success");
    }

    @Test
    void anOddQueryIsAnOrdinaryObservation() {
        Run run = Agent.builder()
                .model(doing(finding("zebra"), finding(" "), finding("note ".repeat(500_000))))
                .searchable(tools)
                .build()
                .run("Go.");

        assertThat(kinds(run)).containsExactly("Success", "InvalidArguments", "Success");
        assertThat(Runs.observations(run).get(0).text()).startsWith("No tool was found");
    }

    @Test
    void theFirstRequestIsSmallAndTheOldestFindsGoAtTheLimit() {
        ScriptedModel.Builder script = ScriptedModel.builder();
        IntStream.range(0, 28).forEach(i -> script.call(finding(String.valueOf(10_000 + i))));
        ScriptedModel model = script.answer("Done.").build();
        Agent.builder().model(model).searchable(thousand()).build().run("Go.");

        assertThat(listed(model.requests().get(0))).containsExactly("find_tools");
        assertThat(listed(model.requests().get(28)))
                .hasSize(128)
                .endsWith("t139x")
                .doesNotContain("t0x");
    }

    private Agent.Builder writing(String action) {
        return Agent.builder()
                .model(ScriptedModel.builder()
                        .answer("Action: " + action)
                        .answer("Final Answer: Done.")
                        .build())
                .protocol(Protocol.TEXT)
                .searchable(tools);
    }

    @ParameterizedTest
    @ValueSource(strings = {"note(\"a, b\")", "note[a, b]", "Note(a, b)", "note\nAction Input: a, b"})
    void underTheTextProtocolAToolRunsBeforeItIsFoundUnlessItIsRefused(String action) {
        Run refused = writing(action)
                .offer((spec, context) -> !spec.name().equals("note"))
                .build()
                .run("Go.");

        assertThat(office.ran).isEmpty();
        assertThat(kinds(refused)).isSubsetOf("UnknownTool");
        assertThat(Runs.observations(refused)).noneMatch(result -> result.text().contains("Did you mean note"));

        writing(action).build().run("Go.");

        assertThat(office.ran).containsExactly("note a, b");
    }

    @Test
    void aWrittenCallOfAToolThatWasNotFoundIsShownOnce() {
        ScriptedModel model = ScriptedModel.builder()
                .answer("Action: note(a, b)")
                .answer("Final Answer: Done.")
                .build();
        Agent.builder()
                .model(model)
                .protocol(Protocol.TEXT)
                .searchable(tools)
                .build()
                .run("Go.");

        assertThat(model.requests().get(1).messages().get(1).text()).containsOnlyOnce("Action: note");
    }

    /** Searches for the first groups of the thousand, and then for the very first again. */
    private static ScriptedModel searching(int groups) {
        ScriptedModel.Builder script = ScriptedModel.builder();
        IntStream.rangeClosed(0, groups).forEach(i -> script.call(finding(String.valueOf(10_000 + i % groups))));
        return script.answer("Done.").build();
    }

    private static List<String> lastListed(ScriptedModel model) {
        return listed(model.requests().get(model.requests().size() - 1));
    }

    @Test
    void aDroppedFindComesBackLastAndAListedOneKeepsItsPlace() {
        ScriptedModel many = searching(28);
        ScriptedModel few = searching(2);
        Agent.builder().model(many).searchable(thousand()).maxSteps(99).build().run("Go.");
        Agent.builder().model(few).searchable(thousand()).build().run("Go.");

        assertThat(lastListed(many)).hasSize(128).endsWith("t139x", "t0x", "t1x", "t2x", "t3x", "t4x");
        assertThat(lastListed(few)).isEqualTo(listed(few.requests().get(2)));
    }

    @Test
    void theLimitIsTheLowestOfTheAgentsModels() throws Exception {
        ScriptedModel fallback = searching(28);
        ScriptedModel planner = searching(28);
        try (LoopbackServer down = LoopbackServer.replying(HttpReply.json(503, new GeminiMock().error(503, "Down.")))) {
            Model gemini = new GeminiMock().client(down.url()).maxRetries(0).build();
            Agent.Builder agent = Agent.builder().searchable(thousand()).maxSteps(30);
            agent.model(gemini.withFallback(fallback)).build().run("Go.");
            agent.model(gemini)
                    .model(Purpose.PLANNING, planner)
                    .strategy(Strategy.planFirst())
                    .build()
                    .run("Go.");
        }

        assertThat(lastListed(fallback)).hasSize(128);
        assertThat(lastListed(planner)).hasSize(128);
    }

    private Agent.Builder crowded(int everyday, Model model) {
        Toolbox all = thousand();
        Set<ToolSpec> first = Set.copyOf(all.specs().subList(0, everyday));
        return Agent.builder()
                .model(model)
                .tools(all.filtered(first::contains))
                .searchable(all.filtered(spec -> !first.contains(spec)));
    }

    @ParameterizedTest
    @ValueSource(ints = {127, 128})
    void everydayToolsThatLeaveNoRoomAreRefusedOrLeaveTheSearchOut(int everyday) {
        ScriptedModel model = searching(1);
        Agent offering = crowded(everyday, model).offer((spec, context) -> true).build();

        assertThatIllegalStateException()
                .isThrownBy(crowded(everyday, model)::build)
                .withMessageContaining("Make more tools searchable");
        assertThat(Warnings.during(() -> assertThat(
                                Runs.observations(offering.run("Go.")).get(0).text())
                        .contains("is full")))
                .singleElement()
                .asString()
                .contains("Make more tools searchable");
        assertThat(lastListed(model)).hasSize(everyday).doesNotContain("find_tools");
    }

    @Test
    void aSearchNamesOnlyTheToolsThatThereIsRoomFor() {
        ScriptedModel model =
                ScriptedModel.builder().call(finding("10100")).answer("Done.").build();
        Run run = crowded(126, model).build().run("Go.");

        assertThat(lastListed(model)).hasSize(128).endsWith("t500x");
        assertThat(Runs.observations(run).get(0).text()).contains("t500x").doesNotContain("t501x");
    }

    @Test
    void geminiAloneHasRoomForMore() throws Exception {
        try (LoopbackServer server = LoopbackServer.replying(HttpReply.json("{}"))) {
            Model gemini = new GeminiMock().client(server.url()).build();

            assertThatNoException().isThrownBy(crowded(510, gemini)::build);
            assertThatIllegalStateException()
                    .isThrownBy(crowded(511, gemini)::build)
                    .withMessageContaining("512");
        }
    }

    @Test
    void aUsersSearchStillFindsToolsThatHaveGotAPrefix() {
        ScriptedModel model =
                ScriptedModel.builder().call(finding("money")).answer("Done.").build();
        Agent agent = Agent.builder()
                .model(model)
                .searchable(tools, ToolSearch.of(tools.specs()))
                .build();
        agent.toBuilder().tools(agent.tools().prefixed("x_")).build().run("Go.");

        assertThat(lastListed(model)).containsExactly("find_tools", "x_refund");
    }

    @Test
    void aWrapperOfTheAgentsToolsCoversTheSearchableOnes() {
        ScriptedModel model = ScriptedModel.builder()
                .call(Office.noting("a", "x"))
                .answer("Done.")
                .build();
        Agent agent = Agent.builder().model(model).searchable(tools).build();
        Run run = agent.toBuilder()
                .tools(agent.tools().intercepted((call, context) -> new Observation.Denied("No.")))
                .build()
                .run("Go.");

        assertThat(kinds(run)).containsExactly("Denied");
        assertThat(listed(model.requests().get(0))).containsExactly("find_tools");
    }

    @Test
    void aUsersToolKeepsTheNameAndASearchCanBeTheirOwn() {
        Toolbox own = Toolbox.of(
                ToolSpec.builder("find_tools", "Finds hammers.", "{}").build(),
                (arguments, context) -> new Observation.Success("A hammer."));
        ScriptedModel model = ScriptedModel.builder()
                .call("find_tools_", "{query: 'anything'}")
                .answer("Done.")
                .build();
        Agent.builder()
                .model(model)
                .tools(own)
                .searchable(tools, (query, limit) -> tools.only("refund").specs())
                .build()
                .run("Go.");

        assertThat(listed(model.requests().get(1))).containsExactly("find_tools", "find_tools_", "refund");
    }

    @Test
    void aToolThatIsNotOnOfferIsNotListedFoundSuggestedOrRun() {
        ScriptedModel model = ScriptedModel.builder()
                .call(
                        finding("export money"),
                        PlanningTest.plan("zebra"),
                        PlanningTest.plan(),
                        ToolCall.of("refun", "{}"),
                        ToolCall.of("nota", "{}"),
                        ToolCall.of("Note", "{}"))
                .answer("Done.")
                .build();
        Run run = Agent.builder()
                .model(model)
                .tools(tools.only("note"))
                .searchable(tools.only("export", "refund"))
                .strategy(Strategy.planFirst())
                .offer((spec, context) -> spec.deferred() || context.get(ADMIN))
                .build()
                .run("Go.");

        assertThat(listed(model.requests().get(1))).containsExactly("update_plan", "find_tools", "export");
        assertThat(kinds(run)).endsWith("UnknownTool", "UnknownTool", "UnknownTool");
        assertThat(Runs.observations(run))
                .map(Observation::text)
                .noneMatch(text -> text.matches("(?s).*\\b(refund|note)\\b.*"));
    }

    @Test
    void theOfferIsAskedAgainBeforeAnApprovedCallRunsAlsoInAChild() {
        Toolbox child = office.agent(doing(Office.refunding("b", 5))).build().asTool("help", "Helps.");
        Agent agent = Agent.builder()
                .model(doing(Office.handing("a", "help")))
                .tools(child)
                .offer((spec, context) -> !spec.approval() || context.get(ADMIN))
                .build();
        Run approved = agent.approve(agent.run("Go.", as(true)), "b");

        assertThat(agent.resume(approved, as(false)).answerOrThrow()).contains("withdrawn");
        assertThat(office.ran).isEmpty();
        assertThat(agent.resume(approved, as(true)).answerOrThrow()).contains("Paid 5.");
    }

    @Test
    void theOfferFollowsWhatAStepHasChanged() {
        ScriptedModel model = ScriptedModel.builder()
                .call(Office.noting("a", "x"))
                .answer("Done.")
                .build();
        office.agent(model)
                .contextWindow(100_000)
                .offer((spec, context) -> spec.name().equals("note") == office.ran.isEmpty())
                .build()
                .run("Go.");

        assertThat(model.requests())
                .map(ToolFindingTest::listed)
                .containsExactly(List.of("note"), List.of("export", "refund"));
    }
}
