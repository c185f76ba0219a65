package dev.tenon.tests.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzer's seeds, and a few seeded changes of them. */
@Tag("slow")
class SeedsTest {
    private static final int MOST_CHANGED_BYTES = 300_000;

    static Stream<String> targets() {
        return Fuzz.TARGETS.keySet().stream().sorted();
    }

    @ParameterizedTest
    @MethodSource("targets")
    void noParserThrowsWhatItDoesNotDeclare(String name) throws IOException {
        Target target = Fuzz.TARGETS.get(name).get();
        List<byte[]> seeds = target.seeds();
        List<byte[]> inputs = new ArrayList<>(seeds);
        Random random = new Random(1);
        int bytes = 0;
        for (int i = 0; i < 300 && bytes < MOST_CHANGED_BYTES; i++) {
            byte[] changed = seeds.get(random.nextInt(seeds.size())).clone();
            bytes += changed.length;
            changed[random.nextInt(changed.length)] = changed[random.nextInt(changed.length)];
            inputs.add(i % 4 == 0 ? Arrays.copyOf(changed, random.nextInt(changed.length)) : changed);
        }

        for (byte[] input : inputs) {
            assertThatCode(() -> target.run(input))
                    .as(() -> new String(input, UTF_8))
                    .doesNotThrowAnyException();
        }
    }
}
