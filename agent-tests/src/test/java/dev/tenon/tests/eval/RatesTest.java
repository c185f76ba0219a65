package dev.tenon.tests.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.eval.EvalReport;
import dev.tenon.eval.EvalReport.Verdict;
import dev.tenon.tests.support.Outside;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatesTest {
    @Test
    void theAirlineRewardsGiveThePublishedFigures() throws IOException {
        List<String> cases = new ArrayList<>();
        JsonNode rewards = new ObjectMapper()
                .readTree(Outside.corpus("airline/rewards.json").toFile());
        rewards.fieldNames().forEachRemaining(task -> {
            StringBuilder letters = new StringBuilder(task + "=");
            rewards.get(task).forEach(won -> letters.append(won.asBoolean() ? 'P' : 'F'));
            cases.add(letters.toString());
        });

        EvalReport report = Evals.reportOf(cases.toArray(String[]::new));

        assertThat(report.cases()).hasSize(50);
        assertThat(IntStream.rangeClosed(1, 4).mapToObj(k -> String.format(Locale.ROOT, "%.3f", report.passAll(k))))
                .containsExactly("0.420", "0.273", "0.220", "0.200");
    }

    @Test
    void passAllCountsTheWaysToPickTrials() {
        EvalReport report = Evals.reportOf("a=PFPP", "b=FPFP");

        assertThat(report.passRate()).isEqualTo(0.625);
        assertThat(report.passAll(2)).isCloseTo((3 / 6.0 + 1 / 6.0) / 2, within(1e-12));
        assertThat(report.passAll(4)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> report.passAll(5)).withMessageContaining("from 1 to 4");
        assertThatIllegalArgumentException().isThrownBy(() -> report.passAll(0));
    }

    @Test
    void anUnreachableTrialCountsInNoRate() {
        EvalReport report = Evals.reportOf("a=PUU", "b=PPF");

        assertThat(report.count(Verdict.UNREACHABLE)).isEqualTo(2);
        assertThat(report.passRate()).isCloseTo((1 + 2 / 3.0) / 2, within(1e-12));
        assertThat(report.passAll(2)).isCloseTo(1 / 3.0, within(1e-12));
    }

    @Test
    void whatWasNotJudgedMeetsNoThreshold() {
        EvalReport none = Evals.reportOf("a=UU");

        assertThat(none.passRate()).isZero();
        assertThat(none.interval()).isEqualTo(new EvalReport.Interval(0, 1));
        assertThatThrownBy(() -> none.assertPassRate(0))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("a: The model could not be reached: No luck.");
        assertThatThrownBy(() -> Evals.reportOf("a=UU", "b=PP").assertPassRate(0.5))
                .hasMessageStartingWith("No trial was judged in 1 of 2 cases.");
    }

    @Test
    void aThresholdNamesWhatFailed() {
        EvalReport report = Evals.reportOf("a=PPPPPPPFFF", "b=PPPPPPPFFF", "c=PPPPPPPFFF");

        report.assertPassRate(0.7);
        assertThatThrownBy(() -> report.assertPassRate(0.71))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("below 71.0%", "Pass rate 70.0%", "b: \"is right\" failed in 3 of 10.");
        assertThatIllegalArgumentException().isThrownBy(() -> report.assertPassRate(90));
        assertThatIllegalArgumentException().isThrownBy(() -> report.assertPassRate(Double.NaN));
    }

    @Test
    void trialsThatAlwaysAgreeDoNotNarrowTheInterval() {
        EvalReport.Interval once = Evals.reportOf("a=P", "b=P", "c=P", "d=F").interval();

        // Wilson's interval for 3 of 4.
        assertThat(once.low()).isCloseTo(0.3006, within(1e-4));
        assertThat(once.high()).isCloseTo(0.9544, within(1e-4));
        assertThat(Evals.reportOf("a=PPPP", "b=PPPP", "c=PPPP", "d=FFFF").interval())
                .isEqualTo(once);
        assertThat(Evals.reportOf("a=PPPF", "b=PPPF", "c=PPPF", "d=PPPF")
                        .interval()
                        .low())
                .isGreaterThan(0.5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.5})
    void theIntervalCoversTheTrueRateHoweverCasesDiffer(double spread) {
        Random random = new Random(18);
        int covered = 0;
        for (int round = 0; round < 200; round++) {
            String[] cases = new String[10];
            for (int i = 0; i < cases.length; i++) {
                double chance = random.nextBoolean() ? 0.5 + spread : 0.5 - spread;
                cases[i] = i + "="
                        + random.doubles(4)
                                .mapToObj(x -> x < chance ? "P" : "F")
                                .collect(Collectors.joining());
            }
            EvalReport.Interval interval = Evals.reportOf(cases).interval();
            covered += interval.low() <= 0.5 && 0.5 <= interval.high() ? 1 : 0;
        }
        assertThat(covered).isGreaterThanOrEqualTo(184);
    }
}
