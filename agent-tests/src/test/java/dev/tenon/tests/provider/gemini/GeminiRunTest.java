package dev.tenon.tests.provider.gemini;

import static dev.tenon.tests.provider.gemini.Content.MOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.provider.ModelBuilder;
import dev.tenon.run.Run;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import dev.tenon.tool.ToolCall;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole runs through the Gemini client. */
class GeminiRunTest {
    private static final String AMOUNT = "0.1234567890123456789";

    static class Till {
        final List<String> paid = new ArrayList<>();

        @Tool("Pays an amount.")
        String pay(BigDecimal amount) {
            paid.add(amount.toPlainString());
            return "";
        }
    }

    private final Till till = new Till();

    private Run run(ModelBuilder model) {
        return Agent.builder()
                .model(model.build())
                .tools(GeminiRunTestTillToolbox.of(till))
                .build()
                .run("Pay.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyDigitReachesTheToolOnceAndSignaturesComeBack(boolean stream) throws IOException {
        List<ToolCall> calls = List.of(
                ToolCall.of("", "pay", "{\"amount\":" + AMOUNT + "}"), ToolCall.of("", "pay", "{\"amount\":2}"));
        AtomicInteger requests = new AtomicInteger();
        try (LoopbackServer server = LoopbackServer.start(request -> {
            assertThat(MOCK.refusal(request)).isEmpty();
            if (requests.incrementAndGet() == 2) {
                return HttpReply.json(503, MOCK.error(503, "Overloaded"), "Retry-After: 0");
            }
            return MOCK.reply(request, "Paid.", MOCK.results(request).isEmpty() ? calls : List.of())
                    .toReply();
        })) {
            assertThat(run(Content.at(server).stream(stream)).answer()).contains("Paid.");
            assertThat(till.paid).containsExactly(AMOUNT, "2");
            LoopbackServer.Received last = server.requests().get(2);
            assertThat(last.body()).contains(AMOUNT).doesNotContain("c2tpcF90");
            for (String damaged : List.of(
                    last.body().replace("thoughtSignature", "other"),
                    last.body().replace("c2lnbmVk", "AAAA"))) {
                assertThat(MOCK.refusal(new LoopbackServer.Received(last.path(), last.headers(), damaged)))
                        .isPresent();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"MAX_TOKENS|{'functionCall':{'name':'pay','args':{'amount':1}}}", "MALFORMED_FUNCTION_CALL|\"\""})
    void aCutOrMalformedCallDoesNotRunAndTheRunGoesOn(String reason, String parts) throws IOException {
        try (LoopbackServer server =
                LoopbackServer.replying(HttpReply.json(Content.chunk(parts, reason)), Content.HELLO)) {
            assertThat(run(Content.at(server)).answer()).contains("Hello");
            assertThat(till.paid).isEmpty();
            assertThat(server.requests().get(1).json().findValues("parts"))
                    .isNotEqualTo(server.requests().get(0).json().findValues("parts"));
        }
    }
}
