package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendList;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The messages that the model sees.
 *
 * @param sources where each message came from
 * @param tokens an estimate
 * @param exchanges how many of the messages are the model's
 */
public record Window(AppendList<Message> messages, AppendList<Source> sources, long tokens, int exchanges) {
    /** Where a message came from, which its role alone does not tell. */
    public enum Source {
        USER,
        AGENT,
        MODEL,
        TOOL
    }

    static Window empty() {
        return new Window(AppendList.empty(), AppendList.empty(), 0, 0);
    }

    Window after(Entry entry, @Nullable OpenCall call, String goal) {
        if (entry instanceof Entry.Asked asked) {
            return plus(Message.user(asked.text()), Source.USER);
        } else if (entry instanceof Entry.Noted noted) {
            return plus(Message.user(noted.text()), Source.AGENT);
        } else if (entry instanceof Entry.Replied replied
                && replied.purpose() != Purpose.SUMMARIZING
                && !replied.reply().message().parts().isEmpty()) {
            return plus(replied.reply().message(), Source.MODEL);
        } else if (entry instanceof Entry.Observed observed && call != null) {
            boolean isError = !(observed.observation() instanceof Observation.Success);
            return plus(
                    Message.of(Message.Role.TOOL, List.of(Part.result(call.call(), observed.shown(), isError))),
                    Source.TOOL);
        }
        return entry instanceof Entry.Compacted compacted ? compacted(compacted, goal) : this;
    }

    private Window compacted(Entry.Compacted entry, String goal) {
        boolean keepsGoal = sources.lastIndexOf(Source.USER) >= entry.keepFrom();
        Window window =
                empty().plus(Message.user(keepsGoal ? entry.note() : goal + "\n\n" + entry.note()), Source.AGENT);
        for (int i = entry.keepFrom(); i < messages.size(); i++) {
            window = window.plus(messages.get(i), sources.get(i));
        }
        return window;
    }

    private Window plus(Message message, Source source) {
        return new Window(
                messages.plus(message),
                sources.plus(source),
                tokens + Tokens.of(message),
                exchanges + (source == Source.MODEL ? 1 : 0));
    }

    /** Providers refuse a request that ends with the model's own words. */
    public boolean endsWithModel() {
        return sources.get(sources.size() - 1) == Source.MODEL;
    }
}
