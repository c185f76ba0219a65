package dev.tenon.examples.refund;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.RunOptions;
import dev.tenon.examples.Demo;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.tool.ToolCall;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** With no arguments, starts a refund that needs a manager, and exits. With {@code approve} or {@code deny}, goes on. */
public final class RefundDesk {
    static final String ID = "order-a-17";
    static final String GOAL = "Order A-17 arrived broken. Please refund it.";

    private static final BigDecimal LIMIT = new BigDecimal("100");
    private static final Path FOLDER = Path.of("target", "refund-desk");

    private RefundDesk() {}

    /** Runs one of the example's two commands. The live model's name may be in the property {@code model}. */
    public static void main(String[] arguments) {
        String command = arguments.length == 0 ? "start" : arguments[0];
        String name = System.getProperty("model");
        Demo demo =
                Demo.choose(name == null ? new String[0] : new String[] {GOAL, name}, GOAL, () -> RefundDesk::script);
        RunStore store = RunStore.inFolder(FOLDER);
        Agent agent = agent(demo.model(), store);
        Run run;
        if (command.equals("start")) {
            store.delete(ID);
            run = agent.run(GOAL, RunOptions.builder().id(ID).build());
        } else {
            Optional<Run> stored = agent.find(ID).filter(found -> found.answer().isEmpty());
            if (stored.isEmpty() || !command.matches("approve|deny")) {
                System.out.println(
                        "Start with no arguments. While the refund waits, run again with -Dexec.args=approve or deny.");
                return;
            }
            run = decide(agent, stored.get(), command.equals("approve"), System.getProperty("user.name"));
        }
        if (run.outcome() instanceof Outcome.Paused) {
            System.out.println("\nA manager must decide. The run is in " + FOLDER
                    + "; run this again with -Dexec.args=approve or deny.");
        } else {
            Demo.exitUnlessAnswered(run);
        }
    }

    static Agent agent(Model model, RunStore store) {
        return Agent.builder()
                .model(model)
                .tools(RefundsToolbox.of(new Refunds()))
                .instructions("You handle refunds. Look the order up first.")
                .approvalPolicy((call, context) -> call.as(RefundsToolbox.Refund.class)
                                .filter(refund -> refund.euros().compareTo(LIMIT) > 0)
                                .isPresent()
                        ? ApprovalPolicy.Decision.ask()
                        : ApprovalPolicy.Decision.run())
                .store(store)
                .listener(ConsoleTrace.create())
                .build();
    }

    static Run decide(Agent agent, Run stored, boolean approves, String manager) {
        Run run = stored;
        if (stored.outcome() instanceof Outcome.Paused paused) {
            for (ToolCall call : paused.calls()) {
                run = approves
                        ? agent.approve(run, call.id(), manager)
                        : agent.deny(run, call.id(), "Offer a repair first.", manager);
            }
        }
        return agent.resume(run);
    }

    /** The script must survive the process too, so it goes by the request. */
    static ModelReply script(ModelRequest request) {
        List<Message> messages = request.messages();
        return switch (messages.size()) {
            case 1 -> ModelReply.of("", new RefundsToolbox.FindOrder("A-17").toCall());
            case 3 ->
                ModelReply.of(
                        "It arrived broken, so the full price is due.",
                        new RefundsToolbox.Refund("A-17", new BigDecimal("249.90")).toCall());
            default -> {
                Part.Result result =
                        (Part.Result) messages.get(messages.size() - 1).parts().get(0);
                yield ModelReply.of(
                        result.isError()
                                ? "I cannot refund this, but we can repair it."
                                : result.text() + " Sorry for the trouble.");
            }
        };
    }
}
