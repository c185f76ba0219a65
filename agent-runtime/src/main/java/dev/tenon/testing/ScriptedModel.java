package dev.tenon.testing;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.TypedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model that gives prepared replies in order, and records what it was asked.
 *
 * <pre>{@code
 * ScriptedModel model = ScriptedModel.builder()
 *         .call(new HelpDeskToolbox.CreateTicket("router-2", Priority.HIGH, null))
 *         .answer("I opened T-1.")
 *         .build();
 * }</pre>
 */
public final class ScriptedModel implements Model {
    private final List<Function<ModelRequest, ModelReply>> script;
    private final List<ModelRequest> requests = new ArrayList<>();

    private ScriptedModel(List<Function<ModelRequest, ModelReply>> script) {
        this.script = List.copyOf(script);
    }

    /** Starts an empty script. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Gives the next reply.
     *
     * @throws AssertionError if the script is used up, so that the test fails and not just the run
     */
    @Override
    public synchronized ModelReply complete(ModelRequest request) {
        requests.add(request);
        if (requests.size() > script.size()) {
            List<Message> messages = request.messages();
            String last = messages.isEmpty()
                    ? "nothing"
                    : Texts.oneLine(messages.get(messages.size() - 1).text(), 300);
            throw new AssertionError("The script has " + script.size()
                    + " replies, and the model was asked for another. Add one that answers: " + last);
        }
        return script.get(requests.size() - 1).apply(request);
    }

    @Override
    public String name() {
        return "scripted";
    }

    /** Returns the requests so far, oldest first. */
    public synchronized List<ModelRequest> requests() {
        return List.copyOf(requests);
    }

    /** Throws {@link AssertionError} unless every reply has been given. */
    public synchronized void assertUsedUp() {
        if (requests.size() < script.size()) {
            throw new AssertionError("Only " + requests.size() + " of the script's " + script.size()
                    + " replies were asked for. Look at the run's outcome to see why it ended early.");
        }
    }

    /** Builds a {@link ScriptedModel}. Each method but {@link #think} adds one reply. */
    public static final class Builder {
        private final List<Function<ModelRequest, ModelReply>> script = new ArrayList<>();
        private String thought = "";

        private Builder() {}

        /** Gives the next calls this text beside them, or the next answer this reasoning before it. */
        public Builder think(String thought) {
            this.thought = requireNonNull(thought, "thought");
            return this;
        }

        /** Replies with these calls, which the compiler has checked. */
        public Builder call(TypedCall... calls) {
            return call(Stream.of(calls).map(TypedCall::toCall).toArray(ToolCall[]::new));
        }

        /** Replies with one call of any name and arguments, as a model that errs might. */
        public Builder call(String name, String arguments) {
            return call(ToolCall.of(name, arguments));
        }

        /** Replies with these calls. */
        public Builder call(ToolCall... calls) {
            ModelReply reply = ModelReply.of(thought, calls);
            thought = "";
            return reply(request -> reply);
        }

        /** Replies with text. */
        public Builder answer(String text) {
            ModelReply reply = thought.isEmpty()
                    ? ModelReply.of(text)
                    : ModelReply.of(
                            Message.of(Message.Role.ASSISTANT, List.of(Part.thought(thought), Part.text(text))));
            thought = "";
            return reply(request -> reply);
        }

        /** Fails the request. */
        public Builder fail(ModelException failure) {
            return reply(request -> {
                throw failure;
            });
        }

        /** Replies with whatever a function makes of the request. */
        public Builder reply(Function<ModelRequest, ModelReply> reply) {
            script.add(requireNonNull(reply, "reply"));
            return this;
        }

        /** Returns a model at the start of the script. */
        public ScriptedModel build() {
            return new ScriptedModel(script);
        }
    }
}
