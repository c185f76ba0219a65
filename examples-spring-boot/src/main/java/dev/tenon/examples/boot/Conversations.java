package dev.tenon.examples.boot;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.run.Run;
import dev.tenon.run.RunCall;
import dev.tenon.store.RunStoreException;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.Observation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** The endpoints. They keep nothing between requests: a conversation is a run in the store. */
@RestController
@RequestMapping("/conversations/{name}")
class Conversations {
    record Said(@Nullable String text) {
        String required() {
            if (text == null || text.isBlank()) {
                throw new ResponseStatusException(HttpStatus.BAD_REQUEST, "Give a \"text\" that is not blank.");
            }
            return text;
        }
    }

    record Ruling(
            @Nullable String call,
            @Nullable Boolean approved,
            @Nullable String reason) {}

    private final Agent agent;
    private final Duration heartbeat;

    Conversations(Agent agent, @Value("${shop.heartbeat}") Duration heartbeat) {
        this.agent = agent;
        this.heartbeat = heartbeat;
    }

    @GetMapping
    ConversationView read(@PathVariable String name, HttpServletRequest request) {
        return ConversationView.of(find(Caller.of(request), name));
    }

    @PostMapping
    void start(
            @PathVariable String name,
            @RequestBody Said said,
            HttpServletRequest request,
            HttpServletResponse response) {
        stream(Caller.of(request), name, response, options -> agent.run(said.required(), options));
    }

    @PostMapping("/messages")
    void reply(
            @PathVariable String name,
            @RequestBody Said said,
            HttpServletRequest request,
            HttpServletResponse response) {
        Caller caller = Caller.of(request);
        stream(caller, name, response, options -> agent.reply(find(caller, name), said.required(), options));
    }

    @PostMapping("/resume")
    void resume(@PathVariable String name, HttpServletRequest request, HttpServletResponse response) {
        Caller caller = Caller.of(request);
        stream(caller, name, response, options -> agent.resume(find(caller, name), options));
    }

    /** Any user of the tenant may decide. A real service checks the caller's role here. */
    @PostMapping("/decisions")
    ConversationView decide(@PathVariable String name, @RequestBody Ruling ruling, HttpServletRequest request) {
        Caller caller = Caller.of(request);
        Run run = find(caller, name);
        if (ruling.call() == null || ruling.approved() == null) {
            throw new ResponseStatusException(
                    HttpStatus.BAD_REQUEST, "Give the \"call\"'s id, and \"approved\" as true or false.");
        }
        try {
            return ConversationView.of(
                    ruling.approved()
                            ? agent.approve(run, ruling.call(), caller.user())
                            : agent.deny(
                                    run,
                                    ruling.call(),
                                    Objects.requireNonNullElse(ruling.reason(), ""),
                                    caller.user()));
        } catch (IllegalArgumentException | IllegalStateException notWaiting) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, notWaiting.getMessage(), notWaiting);
        }
    }

    /** Takes the answer to a question, and to no other call: a user must not speak for the courier. */
    @PostMapping("/answers/{call}")
    ConversationView answer(
            @PathVariable String name, @PathVariable String call, @RequestBody Said said, HttpServletRequest request) {
        Run run = find(Caller.of(request), name);
        boolean isQuestion = run.calls().stream()
                .map(RunCall::call)
                .anyMatch(made -> made.id().equals(call) && made.name().equals(Questions.TOOL));
        if (!isQuestion) {
            throw new ResponseStatusException(
                    HttpStatus.CONFLICT, "That call is no question. Read the conversation to see what waits.");
        }
        try {
            return ConversationView.of(agent.supply(run, call, new Observation.Success(said.required())));
        } catch (IllegalArgumentException | IllegalStateException notWaiting) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, notWaiting.getMessage(), notWaiting);
        }
    }

    private Run find(Caller caller, String name) {
        return agent.find(caller.runId(name))
                .orElseThrow(() -> new ResponseStatusException(
                        HttpStatus.NOT_FOUND, "There is no such conversation. Start it with a POST."));
    }

    private void stream(Caller caller, String name, HttpServletResponse response, Function<RunOptions, Run> turn) {
        Cancellation cancellation = new Cancellation();
        try (EventStream events = new EventStream(response, heartbeat, cancellation::cancel)) {
            RunOptions options = RunOptions.builder()
                    .id(caller.runId(name))
                    .value(Orders.TENANT, caller.tenant())
                    .listener(new RunEvents(events))
                    .cancellation(cancellation)
                    .build();
            try {
                events.send("end", ConversationView.of(turn.apply(options)));
            } catch (RunStoreException e) {
                if (!response.isCommitted()) {
                    throw e;
                }
                events.send("error", StoreProblems.describe(e));
            }
        }
    }
}
