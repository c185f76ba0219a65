package dev.tenon.examples.helpdesk;

import dev.tenon.eval.Eval;
import dev.tenon.eval.EvalCase;
import dev.tenon.eval.EvalReport;
import dev.tenon.examples.helpdesk.HelpDesk.Priority;
import dev.tenon.examples.helpdesk.HelpDeskToolbox.CreateTicket;
import dev.tenon.examples.helpdesk.HelpDeskToolbox.GetDeviceStatus;
import dev.tenon.examples.helpdesk.HelpDeskToolbox.RestartDevice;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** An eval to copy. Its model is a script, so it needs no key. Put a real one in its place. */
class HelpDeskEvalTest {
    @Test
    void theHelpDeskReportsWhatIsDown() {
        EvalCase wifi = EvalCase.of("wifi", FixTheWifi.GOAL)
                .expectCallsInOrder(GetDeviceStatus.class, CreateTicket.class)
                .expectCall("the ticket is urgent", CreateTicket.class, call -> call.priority() == Priority.HIGH)
                .expectNoCall(RestartDevice.class)
                .expectState(
                        "one ticket is open",
                        HelpDesk.class,
                        desk -> desk.tickets().size() == 1)
                .expectAnswerContaining("NET-1042")
                .expectStepsAtMost(6);

        EvalReport report = Eval.of(HelpDesk::new, desk -> FixTheWifi.agent(FixTheWifi.script(), desk))
                .trials(3)
                .add(wifi)
                .run();

        report.writeHtml(Path.of("target/eval.html"));
        report.assertPassRate(0.9);
    }
}
