package dev.tenon.examples.helpdesk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import org.junit.jupiter.api.Test;

class FixTheWifiTest {
    @Test
    void theAgentRecoversFromAWrongNameAndOpensOneTicket() {
        HelpDesk desk = new HelpDesk();
        ScriptedModel model = FixTheWifi.script();

        Run run = FixTheWifi.agent(model, desk).run(FixTheWifi.GOAL);

        model.assertUsedUp();
        assertThat(desk.tickets())
                .containsExactly(
                        new HelpDesk.Ticket("NET-1042", "router-2", HelpDesk.Priority.HIGH, "No wifi in Delhi."));
        assertThat(run.answerOrThrow()).contains("NET-1042");
        assertThat(run.steps().get(1).observations()).singleElement().isInstanceOf(Observation.UnknownTool.class);
    }
}
