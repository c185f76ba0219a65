package dev.tenon.examples.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.run.Run;
import dev.tenon.run.RunListener;
import dev.tenon.run.Waiting;
import org.junit.jupiter.api.Test;

class MailAssistantTest {
    @Test
    void theReplyGoesOutAndTheForwardWaits() {
        Run run = MailAssistant.run(new RunListener() {});

        assertThat(run.steps().get(1).observations().get(0).text()).isEqualTo("Sent to bookkeeper@example.com.");
        assertThat(run.waiting())
                .extracting(Waiting::reason)
                .singleElement()
                .asString()
                .contains("collector@example.net", "the result of unread");
    }
}
