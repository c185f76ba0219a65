import dev.tenon.agent.Agent;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.nio.file.Path;
import java.util.List;

/** Opens what WriteRuns stored. It is compiled and run with the release's jar alone. */
public class OpenRuns {
    public static void main(String[] arguments) {
        Agent agent = Agent.builder()
                .model(request -> ModelReply.of("Done."))
                .tools(Toolbox.of(
                        ToolSpec.builder("pay", "Pays.", "{\"type\":\"object\"}").approval(true).build(),
                        (given, context) -> new Observation.Success("Paid " + given)))
                .store(RunStore.inFolder(Path.of(arguments[0])))
                .build();

        Run paused = agent.find("plain").orElseThrow();
        String waiting = ((Outcome.Paused) paused.outcome()).calls().get(0).id();
        Run run = agent.resume(agent.approve(paused, waiting, "owner"));
        expect("Done.", run.answerOrThrow());
        expect(
                List.of("manager true", "manager false", "owner true"),
                run.approvals().stream().map(it -> it.by() + " " + it.approved()).toList());
        expect("Paid {\"euros\":1}", run.steps().get(0).observations().get(0).text());
        expect(Observation.Denied.class, run.steps().get(1).observations().get(0).getClass());
        expect("Paid {\"euros\":5}", run.steps().get(2).observations().get(0).text());

        for (String id : List.of("child", "deferred", "edited")) {
            try {
                throw new AssertionError("The release must refuse the run " + id + ", but read " + agent.find(id));
            } catch (RunStoreException e) {
                expect(RunStoreException.Kind.NEWER_FORMAT, e.kind());
            }
        }
        System.out.println("The release finishes a plain run of today's, and refuses those that it would misread.");
    }

    private static void expect(Object expected, Object found) {
        if (!expected.equals(found)) {
            throw new AssertionError("Expected " + expected + ", but the release gave " + found);
        }
    }
}
