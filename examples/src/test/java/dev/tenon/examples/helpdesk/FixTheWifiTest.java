package dev.tenon.examples.helpdesk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixTheWifiTest {
    @Test
    void theRunIsWrittenAsAPage(@TempDir Path folder) throws IOException {
        Run run = FixTheWifi.agent(FixTheWifi.script(), new HelpDesk()).run(FixTheWifi.GOAL);

        assertThat(FixTheWifi.writePage(run, folder.resolve("target")))
                .content(UTF_8)
                .contains(FixTheWifi.GOAL, "Unknown tool", "create_ticket", "NET-1042");
    }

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
