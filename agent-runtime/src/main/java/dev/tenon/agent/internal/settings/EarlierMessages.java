package dev.tenon.agent.internal.settings;

import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks a conversation that a run is to take over, since a provider would refuse every request of a broken one. */
public final class EarlierMessages {
    private final Set<String> used = new HashSet<>();
    private final Set<String> unanswered = new LinkedHashSet<>();
    private int index;

    private EarlierMessages() {}

    public static void check(List<Message> messages) {
        EarlierMessages checker = new EarlierMessages();
        for (Message message : messages) {
            checker.take(message);
            checker.index++;
        }
        checker.checkNothingWaits("The earlier messages end");
    }

    private void take(Message message) {
        if (message.role() != Message.Role.TOOL) {
            checkNothingWaits("Earlier message " + index + " comes");
        }
        for (Part part : message.parts()) {
            if (!fits(part, message.role())) {
                throw problem("holds a part that no message of the role " + message.role()
                        + " can. Put calls in the assistant's messages, and only results in a tool's.");
            } else if (part instanceof Part.Call call) {
                takeCall(call.call().id());
            } else if (part instanceof Part.Result result && !unanswered.remove(result.callId())) {
                throw problem("has a result for " + Texts.quote(result.callId())
                        + ", which is no call that waits for one. These do: " + waiting() + ".");
            }
        }
    }

    private static boolean fits(Part part, Message.Role role) {
        if (part instanceof Part.Call || part instanceof Part.Thought) {
            return role == Message.Role.ASSISTANT;
        }
        if (part instanceof Part.Attachment) {
            return role == Message.Role.USER;
        }
        return (part instanceof Part.Result) == (role == Message.Role.TOOL);
    }

    private void takeCall(String id) {
        if (id.isEmpty() || !used.add(id)) {
            throw problem("has a call with the id " + Texts.quote(id)
                    + ", which is empty or taken. Give each call an id of its own.");
        }
        unanswered.add(id);
    }

    private void checkNothingWaits(String when) {
        if (!unanswered.isEmpty()) {
            throw new IllegalArgumentException(when + " while the calls " + waiting()
                    + " wait for their results. Follow each call with Message.result(...), or leave it out.");
        }
    }

    private List<String> waiting() {
        return unanswered.stream().limit(20).map(Texts::quote).toList();
    }

    private IllegalArgumentException problem(String text) {
        return new IllegalArgumentException("Earlier message " + index + " " + text);
    }
}
