package dev.tenon.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints each thought, call and observation, and the totals. Nothing that a model or tool wrote can steer the terminal. */
public final class ConsoleTrace implements RunListener {
    private static final int MAX_CHARACTERS = 600;
    private static final int LABEL_WIDTH = 13;

    private final PrintStream out;

    private ConsoleTrace(PrintStream out) {
        this.out = out;
    }

    /** Returns a trace on standard output, in UTF-8 where the platform would otherwise fall back on ASCII. */
    public static ConsoleTrace create() {
        String encoding = System.getProperty("stdout.encoding", System.getProperty("native.encoding", ""));
        boolean ascii = encoding.equals("ANSI_X3.4-1968") || encoding.equals("US-ASCII");
        return to(ascii ? new PrintStream(System.out, true, UTF_8) : System.out);
    }

    /** Returns a trace on a stream. */
    public static ConsoleTrace to(PrintStream out) {
        return new ConsoleTrace(requireNonNull(out, "out"));
    }

    @Override
    public void onStart(Run run) {
        List<Message> messages = run.messages();
        Message last = messages.get(messages.size() - 1);
        print(
                last.role() == Message.Role.USER ? "Goal" : "Resumed",
                last.role() == Message.Role.USER ? last.text() : run.id());
    }

    @Override
    public void onReply(Run run, Step step) {
        out.println();
        print(run, "Step " + step.number(), step.purpose().name().toLowerCase(Locale.ROOT));
        if (step.calls().isEmpty()
                && step.purpose() != Purpose.ACTING
                && step.thought().isBlank()) {
            print(run, "  Wrote", Texts.clip(step.reply().text(), MAX_CHARACTERS));
        }
        if (!step.thought().isBlank()) {
            print(run, "  Thought", Texts.clip(step.thought(), MAX_CHARACTERS));
        }
        for (ToolCall call : step.calls()) {
            print(run, "  Call", Texts.clip(call.name() + " " + call.arguments(), MAX_CHARACTERS));
        }
    }

    @Override
    public void onObservation(Run run, ToolCall call, Observation observation) {
        String kind = observation instanceof Observation.Success
                ? ""
                : "[" + observation.getClass().getSimpleName() + "] ";
        print(run, "  Observed", kind + Texts.clip(observation.text(), MAX_CHARACTERS));
    }

    @Override
    public void onExposed(Run run) {
        print(run, "  Exposed", "by " + run.exposedBy().orElse(""));
    }

    @Override
    public void onProgress(Run run, ToolCall call, String text) {
        print(run, "  Progress", Texts.oneLine(text, MAX_CHARACTERS));
    }

    @Override
    public void onWaiting(Run run, Waiting waiting) {
        String what = waiting.kind() == Waiting.Kind.APPROVAL ? " waits for a decision: " : " waits for its result: ";
        print(run, "  Waiting", waiting.call().name() + what + Texts.clip(waiting.reason(), MAX_CHARACTERS));
    }

    @Override
    public void onNote(Run run, String text) {
        print(run, "  Told", Texts.oneLine(text, 100));
    }

    @Override
    public void onPlan(Run run) {
        print(run, "  Plan", run.plan().map(Plan::toString).orElse("given up; going on step by step"));
    }

    @Override
    public void onCompaction(Run run, int messages) {
        print(run, "  Compacted", count(messages, "old message") + " left the request");
    }

    @Override
    public void onEnd(Run run) {
        out.println();
        print(
                run.answer().isPresent() ? "Answer" : "Outcome",
                run.answer().orElse(run.outcome().toString()));
        List<Step> steps = stepsWithChildren(run);
        int calls = steps.stream().mapToInt(step -> step.calls().size()).sum();
        print("Total", count(steps.size(), "step") + ", " + count(calls, "call") + ", " + run.usage());
    }

    /** The run's usage counts those of children too. */
    private static List<Step> stepsWithChildren(Run run) {
        List<Step> all = new ArrayList<>();
        for (Step step : run.steps()) {
            all.add(step);
            step.children().forEach(child -> all.addAll(stepsWithChildren(child)));
        }
        return all;
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private void print(Run run, String label, String text) {
        print(run.parentCall().isPresent() ? "  | " : "", label, text);
    }

    private void print(String label, String text) {
        print("", label, text);
    }

    /** Later lines are indented, so that no text can pass for a label. */
    private void print(String margin, String label, String text) {
        String body = Texts.printable(text.strip().replace("\r\n", "\n"))
                .replace("\n", System.lineSeparator() + margin + " ".repeat(LABEL_WIDTH));
        out.println(margin + label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + body);
    }
}
