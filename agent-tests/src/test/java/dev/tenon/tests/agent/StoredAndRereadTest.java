package dev.tenon.tests.agent;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.ApprovalPolicy;
import dev.tenon.agent.Protocol;
import dev.tenon.agent.RunOptions;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.Outcome;
import dev.tenon.run.Run;
import dev.tenon.run.Waiting;
import dev.tenon.store.RunStore;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A run that is stored and read back after every action goes exactly as the same run in memory. */
@Tag("slow")
class StoredAndRereadTest {
    private static final int SEEDS = 120;
    private static final Media PICTURE = Media.of("image/png", new byte[1]);
    private static final ToolCall OLD = Office.noting("old", "x");
    private static final int MOVES = 8;
    private static final ToolCall[] WAITING = {
        ToolCall.of("charge", "{}"),
        Office.exporting("", 1),
        Office.exporting("", 2),
        Office.refunding("", 500),
        Office.handing("", "help"),
        ToolCall.of("find_tools", "{query: 'export money'}")
    };

    @Test
    void theRequestsTheCallsAndTheOutcomesAreTheSame() {
        Set<String> kinds = new TreeSet<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            Trial stored = new Trial(seed, RunStore.inMemory());

            assertThat(stored.play()).as("seed %d", seed).isEqualTo(new Trial(seed, null).play());
            kinds.addAll(stored.kindsOfEntry());
        }
        // Each kind is stored under its class's name, so one that the writer or these runs do not know fails here.
        assertThat(kinds)
                .containsExactlyInAnyOrderElementsOf(kindsOf(Entry.class).toList());
    }

    private static Stream<String> kindsOf(Class<?> type) {
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses()).flatMap(StoredAndRereadTest::kindsOf);
        }
        return type == Entry.InChild.class
                ? Stream.empty()
                : Stream.of(type.getSimpleName().toLowerCase(Locale.ROOT));
    }

    private static final class Trial {
        private final Random random;
        private final @Nullable RunStore store;
        private final Shop shop = new Shop();
        private final Office office = new Office();
        private final List<Object> answered = new ArrayList<>();
        private final List<Object> seen = new ArrayList<>();
        private final List<String> keys = new ArrayList<>();
        private final List<Message> earlier;
        private final Agent agent;

        Trial(int seed, @Nullable RunStore store) {
            this.random = new Random(seed);
            this.store = store;
            this.earlier = seed % 4 == 0
                    ? List.of(
                            Message.user("Hello."),
                            ModelReply.of("", OLD).message(),
                            Message.result(OLD, new Observation.Success("Filed.")))
                    : List.of();
            Agent.Builder builder = builder(2);
            this.agent = (store == null ? builder : builder.store(store)).build();
        }

        private Agent.Builder builder(int levelsBelow) {
            Protocol protocol = RandomModel.any(random, Protocol.values());
            Model replies = new RandomModel(random.nextLong(), protocol, WAITING);
            Model model = request -> {
                Runs.assertWellFormed(request);
                seen.add(contentOf(request));
                ModelReply reply = replies.complete(request);
                answered.add(contentOf(request));
                return reply;
            };
            Toolbox child = levelsBelow == 0
                    ? Toolbox.of()
                    : builder(levelsBelow - 1).build().asTool("help", "Helps.");
            return RandomModel.vary(Agent.builder(), random)
                    .model(model)
                    .protocol(protocol)
                    .tools(ShopToolbox.of(shop), charge(), child)
                    .searchable(OfficeToolbox.of(office))
                    .keepRequests(true)
                    .approvalPolicy((call, context) -> policyOn(call))
                    .maxSteps(1 + random.nextInt(15))
                    .maxTotalTokens(1 + random.nextInt(3000))
                    .maxToolCost(random.nextInt(30));
        }

        private static ApprovalPolicy.Decision policyOn(PreparedCall call) {
            if (call.arguments().contains("\"c\"")) {
                return ApprovalPolicy.Decision.deny("Not that one.");
            }
            return call.name().equals("sell") ? ApprovalPolicy.Decision.ask() : ApprovalPolicy.Decision.run();
        }

        /** Tells the model which earlier call had the same key, since the keys themselves are random. */
        private Toolbox charge() {
            return Toolbox.of(
                    ToolSpec.builder("charge", "Charges.", "{}")
                            .idempotent(true)
                            .untrusted(random.nextInt(3) == 0)
                            .build(),
                    (arguments, context) -> {
                        keys.add(context.callKey());
                        String text = "Key " + keys.indexOf(context.callKey());
                        return switch (keys.size() % 4) {
                            case 0 -> new Observation.Success(text, List.of(PICTURE));
                            case 1 -> new Observation.Failed(text, new IllegalStateException());
                            case 2 -> new Observation.Failed(text, new ToolException(text));
                            default -> new Observation.TimedOut(text);
                        };
                    });
        }

        List<Object> play() {
            Run run = finished(agent.run("Goal", options()));
            for (int move = 0; move < MOVES; move++) {
                run = move(run);
                seen.add(List.of(
                        run.outcome(), run.messages(), run.usage(), List.copyOf(shop.ran), List.copyOf(office.ran)));
            }
            assertThat(keptIn(run).toList()).containsExactlyInAnyOrderElementsOf(answered);
            return seen;
        }

        private static Object contentOf(ModelRequest request) {
            return List.of(
                    request.instructions(),
                    request.tools(),
                    request.messages(),
                    request.toolChoice(),
                    request.stopSequences());
        }

        private static Stream<Object> keptIn(Run run) {
            return run.steps().stream()
                    .flatMap(step -> Stream.concat(
                            Stream.of(contentOf(step.request().orElseThrow())),
                            step.children().stream().flatMap(Trial::keptIn)));
        }

        private Run move(Run run) {
            Run settled = run;
            for (Waiting waiting : run.waiting()) {
                settled = reread(settle(settled, waiting));
            }
            boolean writes = run.outcome() instanceof Outcome.Answered || random.nextInt(5) == 0;
            return finished(writes ? agent.reply(settled, "More", options()) : agent.resume(settled, options()));
        }

        private Run settle(Run run, Waiting waiting) {
            ToolCall call = waiting.call();
            int roll = random.nextInt(6);
            if (roll < 2) {
                return run;
            } else if (waiting.kind() == Waiting.Kind.RESULT) {
                return agent.supply(
                        run,
                        waiting.callKey(),
                        roll == 2
                                ? new Observation.Failed("Lost.", new IOException())
                                : new Observation.Success("Rows.", List.of(Media.of("image/png", new byte[roll]))));
            } else if (roll == 2) {
                return agent.deny(run, call.id(), "No.");
            }
            return call.name().equals("refund")
                    ? agent.approve(run, Office.refunding(call.id(), 100 * roll), "kim")
                    : agent.approve(run, call.id());
        }

        private RunOptions options() {
            RunOptions.Builder options = RunOptions.builder().id("r").messages(earlier);
            return (store == null ? options : options.yieldAfter(1)).build();
        }

        private Run finished(Run started) {
            Run run = reread(started);
            while (run.outcome() instanceof Outcome.Unfinished) {
                run = reread(agent.resume(run, options()));
            }
            return run;
        }

        private Run reread(Run run) {
            return store == null ? run : agent.find(run.id()).orElseThrow();
        }

        List<String> kindsOfEntry() {
            return requireNonNull(store).read("r").stream()
                    .map(entry -> entry.replaceFirst("(?s)\\{.*?\"kind\":\"(\\w+)\".*", "$1"))
                    .toList();
        }
    }
}
