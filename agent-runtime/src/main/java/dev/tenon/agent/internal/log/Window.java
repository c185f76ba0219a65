package dev.tenon.agent.internal.log;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.AppendList;
import dev.tenon.internal.StandIns;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;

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
        TOOL,
        LATE_RESULT
    }

    static Window empty() {
        return new Window(AppendList.empty(), AppendList.empty(), 0, 0);
    }

    Window after(Entry entry, String goal) {
        if (entry instanceof Entry.Asked asked) {
            return withEarlier(asked.earlier()).plus(asked.message(), Source.USER);
        } else if (entry instanceof Entry.Noted noted) {
            return plus(Message.user(noted.text()), Source.AGENT);
        } else if (entry instanceof Entry.Delivered delivered) {
            return plus(Message.user(delivered.text(), delivered.media()), Source.LATE_RESULT);
        } else if (entry instanceof Entry.Lightened lightened) {
            return lightened(lightened);
        } else if (entry instanceof Entry.Replied replied && replied.purpose() != Purpose.SUMMARIZING) {
            return plus(replied.reply().message(), Source.MODEL);
        }
        return entry instanceof Entry.Compacted compacted ? compacted(compacted, goal) : this;
    }

    Window withResults(List<OpenCall> closed) {
        Window window = this;
        for (int i = 0; i < closed.size(); i++) {
            OpenCall call = closed.get(i);
            Entry.Observed result = requireNonNull(call.result());
            window = window.plus(result.message(call.call(), result.shown()), Source.TOOL);
        }
        return window;
    }

    private Window withEarlier(List<Message> earlier) {
        Window window = this;
        for (Message message : earlier) {
            window = switch (message.role()) {
                case USER -> window.plus(message, Source.USER);
                case ASSISTANT -> window.plus(message, Source.MODEL);
                case TOOL -> window.plus(message, Source.TOOL);
            };
        }
        return window;
    }

    private Window lightened(Entry.Lightened entry) {
        Window window = empty();
        for (int i = 0; i < messages.size(); i++) {
            Message message = messages.get(i);
            boolean losesMedia = i < entry.keepFrom() && !message.media().isEmpty();
            window = window.plus(losesMedia ? withoutMedia(message, entry.note()) : message, sources.get(i));
        }
        return window;
    }

    private static Message withoutMedia(Message message, String note) {
        if (message.role() == Message.Role.USER) {
            return Message.user(StandIns.added(message.text(), message.media()) + note);
        }
        List<Part> parts = new ArrayList<>();
        for (Part part : message.parts()) {
            Part.Result result = (Part.Result) part;
            String text = result.media().isEmpty() ? result.text() : result.text() + note;
            parts.add(Part.result(ToolCall.of(result.callId(), result.toolName(), ""), text, result.isError()));
        }
        return Message.of(message.role(), parts);
    }

    /** Whether any message before this one has a medium. */
    public boolean hasMediaBefore(int end) {
        return messages.stream()
                .limit(Math.max(0, end))
                .anyMatch(message -> !message.media().isEmpty());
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
        if (message.parts().isEmpty()) {
            return this;
        }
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
