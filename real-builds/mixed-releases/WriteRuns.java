import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.ModelReply;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.nio.file.Path;

/** Stores runs with today's jar, for OpenRuns to open with the release's. */
public class WriteRuns {
    public static void main(String[] arguments) {
        Toolbox pay = Toolbox.of(
                ToolSpec.builder("pay", "Pays.", "{\"type\":\"object\"}").approval(true).build(),
                (given, context) -> new Observation.Success("Paid " + given));
        Agent payer = Agent.builder()
                .model(request -> ModelReply.of(
                        "", ToolCall.of("pay", "{\"euros\":" + request.messages().size() + "}")))
                .tools(pay)
                .keepRequests(true)
                .store(RunStore.inFolder(Path.of(arguments[0])))
                .build();

        Run plain = start(payer, "plain");
        plain = payer.resume(payer.approve(plain, waitingId(plain), "manager"));
        plain = payer.resume(payer.deny(plain, waitingId(plain), "Too much.", "manager"));
        payer.find("plain").orElseThrow().steps().forEach(step -> step.request().orElseThrow());

        Run edited = start(payer, "edited");
        payer.approve(edited, ToolCall.of(waitingId(edited), "pay", "{\"euros\":0}"), "manager");

        start(payer.toBuilder()
                .tools(pay.withSpecs(spec -> spec.toBuilder().approval(false).deferred(true).build()))
                .build(), "deferred");

        start(payer.toBuilder()
                .model(request -> ModelReply.of("", ToolCall.of("billing", "{\"task\":\"Pay.\"}")))
                .tools(payer.asTool("billing", "Pays."))
                .build(), "child");
    }

    private static Run start(Agent agent, String id) {
        return agent.run("Pay.", RunOptions.builder().id(id).build());
    }

    private static String waitingId(Run run) {
        return run.waiting().get(0).call().id();
    }
}
