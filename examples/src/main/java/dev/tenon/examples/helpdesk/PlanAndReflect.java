package dev.tenon.examples.helpdesk;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Reflection;
import dev.tenon.agent.Strategy;
import dev.tenon.examples.Demo;
import dev.tenon.examples.helpdesk.HelpDesk.Priority;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;

/** The help desk with a plan that a failure overturns and a critique that mends the answer, beside a stepwise run. */
public final class PlanAndReflect {
    private static final HelpDeskToolbox.CreateTicket TICKET =
            new HelpDeskToolbox.CreateTicket("router-2", Priority.HIGH, "A remote restart failed.");

    private PlanAndReflect() {}

    /** Runs the example. With a live model, the arguments are the goal and the model's name. */
    public static void main(String[] arguments) {
        Demo demo = Demo.choose(arguments, FixTheWifi.GOAL, PlanAndReflect::script);
        Run planned = planning(demo.model(), new HelpDesk()).run(demo.goal());
        Demo.exitUnlessAnswered(planned);

        Model plain = demo.live() ? demo.model() : stepwiseScript();
        Run stepwise = Agent.builder()
                .model(plain)
                .tools(HelpDeskToolbox.of(new HelpDesk()))
                .instructions(FixTheWifi.INSTRUCTIONS)
                .build()
                .run(demo.goal());

        System.out.printf(
                "%n%-18s%10s%10s%12s%10s%7s%n",
                demo.live() ? "Tokens" : "Tokens, estimated", "acting", "planning", "reflecting", "total", "steps");
        printCost("plan and reflect", planned);
        printCost("stepwise", stepwise);
    }

    static Agent planning(Model model, HelpDesk desk) {
        return FixTheWifi.agent(model, desk).toBuilder()
                .strategy(Strategy.planFirst())
                .reflection(Reflection.onFailure(1))
                .build();
    }

    private static void printCost(String label, Run run) {
        System.out.printf(
                "%-18s%10d%10d%12d%10d%7d%n",
                label,
                run.usage(Purpose.ACTING).totalTokens(),
                run.usage(Purpose.PLANNING).totalTokens(),
                run.usage(Purpose.REFLECTING).totalTokens(),
                run.usage().totalTokens(),
                run.steps().size());
    }

    static ScriptedModel script() {
        return ScriptedModel.builder()
                .call("update_plan", """
                        {"steps": [{"task": "Find Delhi's router", "tool": "list_devices"}, \
                        {"task": "Restart it", "tool": "restart_device"}, \
                        {"task": "See that it is up", "tool": "get_device_status"}]}""")
                .call(new HelpDeskToolbox.ListDevices("Delhi"))
                .call(new HelpDeskToolbox.RestartDevice("router-2"))
                .think("It cannot be reached, so someone has to go there.")
                .call("update_plan", """
                        {"steps": [{"task": "Send the network team", "tool": "create_ticket"}]}""")
                .call(TICKET)
                .answer("The wifi is taken care of.")
                .answer("""
                        {"missing_fact": "The ticket's id.", "skipped_step": "", "error": "The wifi is still down.", "sound": false}""")
                .reply(PlanAndReflect::fullAnswer)
                .build();
    }

    private static ScriptedModel stepwiseScript() {
        return ScriptedModel.builder()
                .call(new HelpDeskToolbox.ListDevices("Delhi"))
                .call(new HelpDeskToolbox.RestartDevice("router-2"))
                .call(TICKET)
                .reply(PlanAndReflect::fullAnswer)
                .build();
    }

    private static ModelReply fullAnswer(ModelRequest request) {
        return ModelReply.of("The wifi is still down: router-2 could not be restarted. The network team has the ticket "
                + FixTheWifi.lastTicketId(request) + ".");
    }
}
