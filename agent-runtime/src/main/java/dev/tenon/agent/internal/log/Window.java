package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendList;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.Observation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages that the model sees, with an estimate of their tokens. */
public record Window(AppendList<Message> messages, long tokens) {
    static Window empty() {
        return new Window(AppendList.empty(), 0);
    }

    Window after(Entry entry, @Nullable OpenCall call) {
        if (entry instanceof Entry.Asked asked) {
            return plus(Message.user(asked.text()));
        } else if (entry instanceof Entry.Noted noted) {
            return plus(Message.user(noted.text()));
        } else if (entry instanceof Entry.Replied replied
                && !replied.reply().message().parts().isEmpty()) {
            return plus(replied.reply().message());
        } else if (entry instanceof Entry.Observed observed && call != null) {
            boolean isError = !(observed.observation() instanceof Observation.Success);
            return plus(Message.of(Message.Role.TOOL, List.of(Part.result(call.call(), observed.shown(), isError))));
        }
        return this;
    }

    private Window plus(Message message) {
        return new Window(messages.plus(message), tokens + Tokens.of(message));
    }

    /** Providers refuse a request that ends with the model's own words. */
    public boolean endsWithModel() {
        return messages.get(messages.size() - 1).role() == Message.Role.ASSISTANT;
    }
}
