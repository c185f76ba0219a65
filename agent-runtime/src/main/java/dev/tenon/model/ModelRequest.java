package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.AppendList;
import dev.tenon.tool.Cancellation;
import dev.tenon.tool.ToolSpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is sent to a model. Settings of the model itself, such as its temperature, belong to its builder. */
public final class ModelRequest {
    private final String instructions;
    private final AppendList<Message> messages;
    private final List<ToolSpec> tools;
    private final @Nullable ToolChoice toolChoice;
    private final List<String> stopSequences;
    private final @Nullable String answerSchema;
    private final @Nullable Duration timeLimit;
    private final Cancellation cancellation;

    private ModelRequest(Builder builder) {
        this.instructions = builder.instructions;
        this.messages = builder.messages;
        this.tools = builder.tools;
        this.toolChoice = builder.toolChoice;
        this.stopSequences = builder.stopSequences;
        this.answerSchema = builder.answerSchema;
        this.timeLimit = builder.timeLimit;
        this.cancellation = builder.cancellation == null ? new Cancellation() : builder.cancellation;
    }

    /** Returns a request of one message from the user. */
    public static ModelRequest of(String text) {
        return builder().message(Message.user(text)).build();
    }

    /** Starts an empty request. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a request like this one. */
    public Builder toBuilder() {
        Builder builder = builder()
                .instructions(instructions)
                .messages(messages)
                .tools(tools)
                .stopSequences(stopSequences)
                .cancellation(cancellation);
        builder.toolChoice = toolChoice;
        builder.answerSchema = answerSchema;
        builder.timeLimit = timeLimit;
        return builder;
    }

    /** Returns the system prompt, which may be empty. */
    public String instructions() {
        return instructions;
    }

    /** Returns the conversation, oldest first. */
    public List<Message> messages() {
        return messages;
    }

    /** Returns the tools on offer. */
    public List<ToolSpec> tools() {
        return tools;
    }

    /** Returns this request's choice, which overrides that of the model's builder. */
    public Optional<ToolChoice> toolChoice() {
        return Optional.ofNullable(toolChoice);
    }

    /** Returns where the model should stop writing. A server may not support this, so do not rely on it. */
    public List<String> stopSequences() {
        return stopSequences;
    }

    /** Returns the JSON Schema that an answer must fit. The instructions say so too, so a model may pass it over. */
    public Optional<String> answerSchema() {
        return Optional.ofNullable(answerSchema);
    }

    /** Returns how long the request may take in all, retries and waits included. */
    public Optional<Duration> timeLimit() {
        return Optional.ofNullable(timeLimit);
    }

    /** Returns the signal that abandons the request. */
    public Cancellation cancellation() {
        return cancellation;
    }

    @Override
    public String toString() {
        return "ModelRequest[instructions=" + instructions + ", messages=" + messages + ", " + tools.size() + " tools]";
    }

    /** Builds a {@link ModelRequest}. */
    public static final class Builder {
        private String instructions = "";
        private AppendList<Message> messages = AppendList.empty();
        private List<ToolSpec> tools = List.of();
        private @Nullable ToolChoice toolChoice;
        private List<String> stopSequences = List.of();
        private @Nullable String answerSchema;
        private @Nullable Duration timeLimit;
        private @Nullable Cancellation cancellation;

        private Builder() {}

        /** Sets the system prompt. */
        public Builder instructions(String instructions) {
            this.instructions = requireNonNull(instructions, "instructions");
            return this;
        }

        /** Replaces the conversation. */
        public Builder messages(List<Message> messages) {
            this.messages = AppendList.copyOf(messages);
            return this;
        }

        /** Adds a message to the conversation. */
        public Builder message(Message message) {
            this.messages = messages.plus(message);
            return this;
        }

        /** Sets the tools on offer. */
        public Builder tools(List<ToolSpec> tools) {
            this.tools = List.copyOf(tools);
            return this;
        }

        /** Sets {@link ModelRequest#toolChoice()}. */
        public Builder toolChoice(ToolChoice toolChoice) {
            this.toolChoice = requireNonNull(toolChoice, "toolChoice");
            return this;
        }

        /** Sets {@link ModelRequest#stopSequences()}. */
        public Builder stopSequences(List<String> stopSequences) {
            this.stopSequences = List.copyOf(stopSequences);
            return this;
        }

        /** Sets {@link ModelRequest#answerSchema()}. */
        public Builder answerSchema(String answerSchema) {
            this.answerSchema = requireNonNull(answerSchema, "answerSchema");
            return this;
        }

        /** Sets {@link ModelRequest#timeLimit()}. */
        public Builder timeLimit(Duration timeLimit) {
            this.timeLimit = requireNonNull(timeLimit, "timeLimit");
            return this;
        }

        /** Sets {@link ModelRequest#cancellation()}. */
        public Builder cancellation(Cancellation cancellation) {
            this.cancellation = requireNonNull(cancellation, "cancellation");
            return this;
        }

        /** Returns the request. The builder can be used again. */
        public ModelRequest build() {
            return new ModelRequest(this);
        }
    }
}
