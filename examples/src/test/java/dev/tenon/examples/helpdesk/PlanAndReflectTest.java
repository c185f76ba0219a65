package dev.tenon.examples.helpdesk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.run.Plan;
import dev.tenon.run.Purpose;
import dev.tenon.run.Run;
import org.junit.jupiter.api.Test;

class PlanAndReflectTest {
    @Test
    void aFailedStepRevisesThePlanAndTheCritiqueMendsTheAnswer() {
        HelpDesk desk = new HelpDesk();

        Run run = PlanAndReflect.planning(PlanAndReflect.script(), desk).run(FixTheWifi.GOAL);

        assertThat(run.plan().orElseThrow().tasks())
                .extracting(Plan.Task::status)
                .containsExactly(Plan.Status.DONE, Plan.Status.FAILED, Plan.Status.DONE);
        assertThat(run.answerOrThrow())
                .contains("still down", desk.tickets().get(0).id());
        assertThat(run.usage(Purpose.REFLECTING).totalTokens()).isPositive();
    }
}
