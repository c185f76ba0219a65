package dev.tenon.examples.boot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.jdbc.JdbcRunStore;
import dev.tenon.model.Delta;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

@Timeout(60)
class ShopServiceTest {
    private static ConfigurableApplicationContext service;
    private static JdbcClient database;
    private static ShopClient clerk;
    private static ShopClient manager;
    private static ShopClient stranger;

    /** The script, with a few messages that make it misbehave. */
    static class Models {
        @Bean
        @Primary
        Model troubled(JdbcClient jdbc) {
            return new Model() {
                @Override
                public ModelReply complete(ModelRequest request) {
                    return stream(request, delta -> {});
                }

                @Override
                public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
                    switch (request.messages()
                            .get(request.messages().size() - 1)
                            .text()) {
                        case "silent" -> untilCancelled(request, () -> {});
                        case "endless" ->
                            untilCancelled(request, () -> deltas.accept(Delta.of(Delta.Kind.ANSWER, "la")));
                        case "fail" -> throw new IllegalStateException("private detail");
                        case "outage" ->
                            jdbc.sql("ALTER TABLE tenon_entries RENAME TO away").update();
                        default -> {}
                    }
                    return new ShopScript().stream(request, deltas);
                }
            };
        }

        private static void untilCancelled(ModelRequest request, Runnable action) {
            while (!request.cancellation().isCancelled()) {
                action.run();
                LockSupport.parkNanos(5_000_000);
            }
        }
    }

    @BeforeAll
    static void start() {
        service = SpringApplication.run(
                new Class<?>[] {ShopService.class, Models.class},
                new String[] {"--server.port=0", "--shop.heartbeat=50ms", "--logging.level.root=off"});
        int port = service.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
        database = service.getBean(JdbcClient.class);
        clerk = new ShopClient(port, "north", "clerk");
        manager = new ShopClient(port, "north", "manager");
        stranger = new ShopClient(port, "south", "manager");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @BeforeEach
    void forgetRefunds() {
        database.sql("UPDATE orders SET refunded = 0").update();
    }

    @Test
    void listensOnLoopback() {
        assertThat(service.getBean(ServerProperties.class).getAddress()).isEqualTo(InetAddress.getLoopbackAddress());
    }

    @Test
    void streamsTokensAndTakesBackADraft() throws Exception {
        ShopClient.Reply reply = clerk.say("tokens", "What was ordered?");
        assertThat(reply.body())
                .containsSubsequence("One ", "moment.", "event: discard", "event: call", "event: token", "event: end");
        JsonNode discarded = reply.events("discard").get(0).get("step");
        List<String> kept = reply.events("token").stream()
                .filter(token -> !token.get("step").equals(discarded))
                .map(token -> token.get("text").asString())
                .toList();
        assertThat(kept).hasSizeGreaterThan(1);
        assertThat(String.join("", kept))
                .contains("kettle")
                .isEqualTo(reply.end().at("/messages/3/text").asString());
    }

    @Test
    void keepsAConversationInTheDatabase() throws Exception {
        clerk.say("kept", "Hello");
        clerk.say("kept/messages", "And again");
        assertThat(JdbcRunStore.builder(service.getBean(DataSource.class))
                        .build()
                        .read("north/kept")
                        .toString())
                .contains("Hello", "And again");
        assertThat(manager.get("kept").body()).containsSubsequence("Hello", "kettle", "And again");
    }

    @Test
    void commitsARefundAndRollsBackOneThatFails() throws Exception {
        clerk.say("refund", "Refund 30 euros of order 17");
        assertThat(refunded()).isEqualTo(30);
        assertThat(clerk.say("refund/messages", "Refund 20 euros of order 17")
                        .end()
                        .toString())
                .contains("more than was paid");
        assertThat(refunded()).isEqualTo(30);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void recordsWhoDecided(boolean approved) throws Exception {
        String name = "decided-" + approved;
        String call = pause(name);
        clerk.post(name + "/resume", Map.of());
        assertThat(refunded()).isZero();
        assertThat(manager.post(name + "/decisions", Map.of("call", call)).status())
                .isEqualTo(400);
        assertThat(decide(manager, name, "unknown", approved)).isEqualTo(409);
        assertThat(decide(manager, name, call, approved)).isEqualTo(200);
        assertThat(decide(clerk, name, call, approved)).isEqualTo(200);
        assertThat(decide(clerk, name, call, !approved)).isEqualTo(409);
        for (int i = 0; i < 2; i++) {
            JsonNode end = clerk.post(name + "/resume", Map.of()).end();
            assertThat(end.get("state").asString()).isEqualTo("answered");
            assertThat(end.at("/decisions/0/by").asString()).isEqualTo("manager");
            assertThat(refunded()).isEqualTo(approved ? 500 : 0);
        }
    }

    @Test
    void waitsForTheUsersAnswerAndThenForTheCourier() throws Exception {
        JsonNode question = clerk.say("pickup", "Collect order 18").end().at("/waiting/0");
        assertThat(question.toString()).contains("ask_user", "On which day", "RESULT");
        String answers = "pickup/answers/" + question.get("id").asString();
        assertThat(stranger.say(answers, "Sunday").status()).isEqualTo(404);
        assertThat(clerk.say(answers, " ").status()).isEqualTo(400);
        assertThat(clerk.say("pickup/answers/unknown", "Monday").status()).isEqualTo(409);
        assertThat(clerk.say(answers, "Monday").status()).isEqualTo(200);
        assertThat(clerk.say(answers, "Monday").status()).isEqualTo(200);
        assertThat(clerk.say(answers, "Friday").status()).isEqualTo(409);

        JsonNode booked = clerk.post("pickup/resume", Map.of()).end();
        String reference = reference("pickup");
        assertThat(booked.at("/waiting/0").toString()).contains("book_pickup", "Monday");
        assertThat(booked.toString()).doesNotContain(reference);
        assertThat(clerk.say("pickup/answers/" + booked.at("/waiting/0/id").asString(), "Collected.")
                        .status())
                .isEqualTo(409);
        assertThat(clerk.webhook("unknown", "Collected.").status()).isEqualTo(404);
        assertThat(clerk.webhook(reference, " ").status()).isEqualTo(400);
        assertThat(clerk.webhook(reference, "Collected at noon.").status()).isEqualTo(204);
        assertThat(clerk.webhook(reference, "Collected at noon.").status()).isEqualTo(204);
        assertThat(clerk.webhook(reference, "Lost.").status()).isEqualTo(422);

        assertThat(clerk.post("pickup/resume", Map.of()).end().toString())
                .contains("answered", "The shop says: Collected at noon.");
    }

    @Test
    void takesAWebhookAfterTheConversationHasMovedOn() throws Exception {
        book("late", 18);
        assertThat(clerk.say("late/messages", "Hello").end().get("waiting")).hasSize(1);

        assertThat(clerk.webhook(reference("late"), "Collected.").status()).isEqualTo(204);

        assertThat(clerk.get("late").json().get("waiting")).isEmpty();
    }

    @Test
    void booksNoPickupOfAnotherTenantsOrder() throws Exception {
        JsonNode end = book("foreign", 21);
        assertThat(end.toString()).contains("There is no order 21");
        assertThat(end.get("waiting")).isEmpty();
    }

    @Test
    void hidesAConversationFromAnotherTenant() throws Exception {
        String call = pause("ours");
        String before = clerk.get("ours").body();
        assertThat(stranger.get("ours").status()).isEqualTo(404);
        assertThat(stranger.say("ours/messages", "Hello").status()).isEqualTo(404);
        assertThat(stranger.post("ours/resume", Map.of()).status()).isEqualTo(404);
        assertThat(decide(stranger, "ours", call, true)).isEqualTo(404);
        assertThat(stranger.say("ours", "Hello").end().toString()).doesNotContain("500 euros");
        assertThat(clerk.get("ours").body()).isEqualTo(before);
    }

    @Test
    void hidesOrdersFromAnotherTenant() throws Exception {
        assertThat(stranger.say("data", "Hello").body()).contains("lamp").doesNotContain("kettle");
        assertThat(stranger.say("data/messages", "Refund 5 euros of order 17").body())
                .contains("There is no order 17");
        assertThat(refunded()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"silent, event: step", "endless, event: token"})
    void holdsTheRunUntilTheClientLeavesThenCancelsIt(String text, String firstSign) throws Exception {
        try (Socket socket = clerk.open(text, text)) {
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                            .lines()
                            .anyMatch(firstSign::equals))
                    .isTrue();
            assertProblem(manager.say(text + "/messages", "Hello"), 409, "BUSY");
        }
        while (clerk.get(text).json().get("state").asString().equals("unfinished")) {
            Thread.sleep(20);
        }
        assertThat(clerk.get(text).json().get("state").asString()).isEqualTo("cancelled");
    }

    @Test
    void mapsTheStoresRefusals() throws Exception {
        clerk.say("twice", "Hello");
        assertProblem(clerk.say("twice", "Hello"), 409, "EXISTS");
        database.sql(
                        "UPDATE tenon_entries SET entry = 'torn' WHERE run_key IN (SELECT run_key FROM tenon_runs WHERE run_id = 'north/twice')")
                .update();
        assertProblem(clerk.get("twice"), 500, "DAMAGED");
    }

    @Test
    void reportsAnOutageInMidStreamAndAfter() throws Exception {
        try {
            assertThat(clerk.say("outage", "outage").events("error"))
                    .singleElement()
                    .satisfies(error -> assertThat(error.get("status").asInt()).isEqualTo(503));
            assertProblem(clerk.get("outage"), 503, "UNAVAILABLE");
        } finally {
            database.sql("ALTER TABLE away RENAME TO tenon_entries").update();
        }
    }

    @Test
    void keepsAFailuresCauseOnTheServer() throws Exception {
        assertThat(clerk.say("fail", "fail").end().toString())
                .contains("\"failed\"")
                .doesNotContain("private detail");
    }

    @Test
    void refusesBadInput() throws Exception {
        assertThat(clerk.say("bad", " ").status()).isEqualTo(400);
        assertThat(clerk.say("bad", "x".repeat(200_000)).status()).isEqualTo(400);
        assertThat(clerk.say("x".repeat(65), "Hello").status()).isEqualTo(400);
        for (String tenant : List.of("", "north/a")) {
            assertThat(new ShopClient(clerk.port(), tenant, "clerk").get("bad").body())
                    .contains("400", "X-Tenant");
        }
        assertThat(clerk.get("bad").status()).isEqualTo(404);
    }

    private static String pause(String name) throws Exception {
        return clerk.say(name, "Refund 500 euros of order 18")
                .end()
                .at("/waiting/0/id")
                .asString();
    }

    private static JsonNode book(String name, int order) throws Exception {
        JsonNode asked = clerk.say(name, "Collect order " + order).end();
        clerk.say(name + "/answers/" + asked.at("/waiting/0/id").asString(), "Monday");
        return clerk.post(name + "/resume", Map.of()).end();
    }

    private static String reference(String name) {
        return database.sql("SELECT reference FROM pickups WHERE run_id = ?")
                .param("north/" + name)
                .query(String.class)
                .single();
    }

    private static int decide(ShopClient who, String name, String call, boolean approved) throws Exception {
        return who.post(name + "/decisions", Map.of("call", call, "approved", approved))
                .status();
    }

    private static long refunded() {
        return database.sql("SELECT SUM(refunded) FROM orders")
                .query(Long.class)
                .single();
    }

    private static void assertProblem(ShopClient.Reply reply, int status, String kind) {
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);
        assertThat(reply.json().get("title").asString()).isEqualTo(kind);
    }
}
