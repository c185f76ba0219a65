package dev.tenon.examples.boot;

import dev.tenon.agent.Agent;
import dev.tenon.run.Run;
import dev.tenon.tool.Observation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Takes the courier's reports. The courier is told nothing of the conversation. */
@RestController
class CourierWebhook {
    record Report(@Nullable String reference, @Nullable String text) {}

    private final Agent agent;
    private final Pickups pickups;

    CourierWebhook(Agent agent, Pickups pickups) {
        this.agent = agent;
        this.pickups = pickups;
    }

    /** Anyone who knows a reference is believed. A real service checks the sender's signature here. */
    @PostMapping("/webhooks/courier")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void receive(@RequestBody Report report) {
        if (report.reference() == null || report.text() == null || report.text().isBlank()) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST, "Give the \"reference\", and a \"text\" that is not blank.");
        }
        Run run = pickups.runIdOf(report.reference())
                .flatMap(agent::find)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "No pickup has this reference."));
        try {
            agent.supply(run, report.reference(), new Observation.Success(report.text()));
        } catch (IllegalArgumentException | IllegalStateException notWaiting) {
            throw new ResponseStatusException(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "This pickup awaits no report. Do not send it again.",
                    notWaiting);
        }
    }
}
