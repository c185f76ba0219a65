package dev.tenon.examples.weather;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.run.Run;
import org.junit.jupiter.api.Test;

class GoOutTest {
    @Test
    void theAgentSeesSnowAndRecommendsAFilm() {
        assertSnowThenFilm(GoOut.agent(GoOut.script()).run(GoOut.GOAL), "The Wandering Earth");
    }

    @Test
    void soItDoesInChinese() {
        assertSnowThenFilm(GoOut.agent(GoOutInChinese.script()).run(GoOutInChinese.GOAL), "流浪地球");
    }

    private static void assertSnowThenFilm(Run run, String title) {
        assertThat(run.steps().get(0).observations().get(0).text()).isEqualTo("{\"celsius\":2,\"sky\":\"heavy snow\"}");
        assertThat(run.steps().get(1).observations().get(0).text()).contains(title);
        assertThat(run.answerOrThrow()).contains("2°C", title);
    }
}
