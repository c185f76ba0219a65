package dev.tenon.tests.eval;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.Agent;
import dev.tenon.eval.Eval;
import dev.tenon.eval.EvalCase;
import dev.tenon.eval.EvalReport;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Evals for tests, which print nothing. */
final class Evals {
    private Evals() {}

    static Eval quiet(Eval eval) {
        return eval.progress(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    }

    static Agent agent(Model model) {
        return agent(model, new Till());
    }

    static Agent agent(Model model, Till till) {
        return Agent.builder().model(model).tools(TillToolbox.of(till)).build();
    }

    static Model failing(ModelException.Kind kind) {
        return request -> {
            throw new ModelException(kind, "No luck.");
        };
    }

    static EvalReport.Trial trial(Agent agent, EvalCase only) {
        return first(quiet(Eval.of(agent)).add(only).run());
    }

    static EvalReport.Trial first(EvalReport report) {
        return report.cases().get(0).trials().get(0);
    }

    static List<String> unmet(EvalReport.Trial trial) {
        return trial.failures().stream().map(EvalReport.Failure::expectation).toList();
    }

    /** Each case is written as its name, "=", and a letter for each trial: P passes, F fails and U is unreachable. */
    static EvalReport reportOf(String... cases) {
        Map<String, Iterator<String>> letters = new HashMap<>();
        Model model = request -> {
            String letter = requireNonNull(letters.get(request.messages().get(0).text()))
                    .next();
            return letter.equals("U") ? failing(ModelException.Kind.NETWORK).complete(request) : ModelReply.of(letter);
        };
        Eval eval = quiet(Eval.of(Agent.builder().model(model).build()));
        for (String each : cases) {
            String name = each.substring(0, each.indexOf('='));
            String trials = each.substring(name.length() + 1);
            letters.put(name, trials.chars().mapToObj(Character::toString).iterator());
            eval = eval.trials(trials.length())
                    .add(EvalCase.of(name, name)
                            .expect("is right", run -> run.answerOrThrow().equals("P")));
        }
        return eval.run();
    }
}
