package dev.tenon.agent.internal.log;

import dev.tenon.model.Message;
import dev.tenon.model.Usage;
import dev.tenon.run.Approval;
import dev.tenon.run.Purpose;
import dev.tenon.run.RunCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;

/** Reads what users ask of a run off its log. */
final class Views {
    private Views() {}

    /** The calls of each step are given, since the log has them only in pieces. */
    static List<LoggedStep> steps(List<Entry> log, int exposedFrom, IntFunction<List<OpenCall>> callsOfStep) {
        List<LoggedStep> steps = new ArrayList<>();
        for (Entry entry : log) {
            if (entry instanceof Entry.Replied replied) {
                int number = steps.size() + 1;
                steps.add(new LoggedStep(
                        number, replied, callsOfStep.apply(number), exposedFrom > 0 && number >= exposedFrom));
            }
        }
        return steps;
    }

    static List<Message> messages(List<Entry> log, List<LoggedStep> steps) {
        List<Message> messages = new ArrayList<>();
        Iterator<LoggedStep> next = steps.iterator();
        for (Entry entry : log) {
            if (entry instanceof Entry.Asked asked) {
                messages.addAll(asked.earlier());
                messages.add(asked.message());
            } else if (entry instanceof Entry.Replied) {
                LoggedStep step = next.next();
                if (step.purpose() == Purpose.ACTING || step.purpose() == Purpose.PLANNING) {
                    messages.addAll(step.messages());
                }
            }
        }
        return Collections.unmodifiableList(messages);
    }

    static List<RunCall> calls(List<LoggedStep> steps, Family family) {
        List<RunCall> calls = new ArrayList<>();
        for (LoggedStep step : steps) {
            for (OpenCall call : step.states()) {
                Family.Awaited awaited = family.deferrals().get(call.call().id());
                calls.add(new LoggedCall(step.number(), call, awaited == null ? null : awaited.result()));
            }
        }
        return Collections.unmodifiableList(calls);
    }

    static List<Approval> approvals(List<Entry> log) {
        return log.stream()
                .map(Entry::innermost)
                .filter(Approval.class::isInstance)
                .map(Approval.class::cast)
                .toList();
    }

    static Usage usage(List<Entry> log, Purpose purpose) {
        Usage usage = Usage.NONE;
        for (Entry entry : log) {
            if (entry.innermost() instanceof Entry.Replied replied && replied.purpose() == purpose) {
                usage = usage.plus(replied.reply().usage());
            }
        }
        return usage;
    }
}
