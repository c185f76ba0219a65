package dev.tenon.agent.internal.log;

import dev.tenon.internal.StandIns;
import dev.tenon.internal.Trust;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.run.Approval;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that happened in a run. A {@code millis} is the working time that the turn had used by then. */
public sealed interface Entry {
    /** An entry about one open call. */
    sealed interface AboutCall extends Entry {
        String callId();
    }

    /**
     * The user spoke, which starts a turn.
     *
     * @param contextKeys the names of the caller's context values
     * @param nonce what makes the keys of this turn's calls unique, even if the run's id is used again
     * @param earlier the conversation that a new run takes over
     */
    record Asked(
            String text,
            List<String> contextKeys,
            String nonce,
            List<Message> earlier,
            List<Media> attached,
            boolean isUntrusted)
            implements Entry {
        Message message() {
            return Message.user(text, attached);
        }

        @Override
        public List<Media> media() {
            return Stream.concat(earlier.stream().flatMap(message -> message.media().stream()), attached.stream())
                    .toList();
        }
    }

    /** A turn that had ended without an answer goes on. */
    record Resumed(boolean freshBudget, List<String> contextKeys) implements Entry {}

    /** The model replied. Its calls have ids that are unique in the run, with its parents and children. */
    record Replied(
            Purpose purpose,
            ModelReply reply,
            Meaning meaning,
            String model,
            @Nullable SentRequest kept,
            long millis) implements Entry {}

    /** The agent told the model something. */
    record Noted(Topic topic, String text) implements Entry {}

    /** A call waits for a person. */
    record Held(
            String callId,
            Resolved call,
            String reason,
            @Nullable String inheritedKey) implements AboutCall {}

    /** A person decided on a call, perhaps with other arguments. */
    record Decided(
            ToolCall call,
            boolean approved,
            String by,
            String reason,
            Instant at,
            @Nullable String editedArguments) implements AboutCall, Approval {
        @Override
        public String callId() {
            return call.id();
        }

        @Override
        public Optional<ToolCall> edit() {
            return Optional.ofNullable(editedArguments)
                    .map(arguments -> ToolCall.of(call.id(), call.name(), arguments));
        }

        @Override
        public String toString() {
            return (approved ? "Approved" : "Denied") + (by.isEmpty() ? "" : " by " + by) + ": " + edit().orElse(call);
        }
    }

    /**
     * A call is about to run.
     *
     * @param inheritedKey the key of an earlier call that this one repeats
     */
    record Started(
            String callId,
            Resolved call,
            boolean readOnly,
            long cost,
            @Nullable String inheritedKey,
            Trust trust) implements AboutCall {}

    /** A deferred tool has started its work, and returned this text. */
    record Deferred(String callId, String text, String callKey, long charged, long millis) implements AboutCall {}

    /** A deferred call's result has come. The call may have been closed as unfinished meanwhile. */
    record Supplied(String callId, Observation observation, boolean isDeclined) implements Entry {
        @Override
        public List<Media> media() {
            return observation.media();
        }
    }

    /** The model was told the result of a call that had been closed as unfinished. */
    record Delivered(String callId, String text, List<Media> media) implements Entry {}

    /** Something happened in the run of the agent that works on a call. */
    record InChild(String callId, Entry entry) implements AboutCall {}

    /** The media of the window's messages before {@code keepFrom} left it, and the note follows each text that had any. */
    record Lightened(int keepFrom, String note) implements Entry {}

    /** The run turned out to hold untrusted text that no earlier entry was marked for. */
    record Tainted(String source) implements Entry {}

    /** A search found these tools, the best first. */
    record Found(List<String> tools) implements Entry {}

    /** Those that the entry brings, in the order in which they are stored. */
    default List<Media> media() {
        return List.of();
    }

    /** The entry itself, or the one that it holds at any depth. */
    default Entry innermost() {
        return this instanceof InChild nested ? nested.entry().innermost() : this;
    }

    /**
     * A call has its result.
     *
     * @param preface what the model is told before the result, such as that a person changed the arguments
     * @param shown the part of the text that the model sees
     * @param resolved what the call meant, if it was prepared and never started
     * @param trustedPart of an untrusted result, the JSON of what is not untrusted in it, if that is known
     * @param isDeclined whether the tool threw a {@code ToolException}, and so knew what had happened
     */
    record Observed(
            String callId,
            Observation observation,
            String preface,
            String shown,
            @Nullable Resolved resolved,
            Effect effect,
            boolean isDeclined,
            boolean isUntrusted,
            @Nullable String trustedPart,
            long charged,
            long millis)
            implements AboutCall {
        Message message(ToolCall call, String text) {
            boolean isError = !(observation instanceof Observation.Success);
            // Clipping may have cut a stand-in off.
            String told = StandIns.added(preface.isEmpty() ? text : preface.concat(text), media());
            return Message.of(Message.Role.TOOL, List.of(Part.result(call, told, isError, media())));
        }

        @Override
        public List<Media> media() {
            return observation.media();
        }
    }

    /** The model wrote or revised its plan. With none, planning has been given up. */
    record Planned(@Nullable LoggedPlan plan) implements Entry {}

    /** The provider refused the request for its size. */
    record Overflowed() implements Entry {}

    /**
     * The window's messages before {@code keepFrom} left it, and the note took their place.
     *
     * @param recap the part of the note that the next compaction builds on
     */
    record Compacted(int keepFrom, String recap, String note) implements Entry {}

    record Ended(Outcome outcome, long millis) implements Entry {}

    /** A call by its tool's exact name and its canonical arguments. */
    record Resolved(String tool, String arguments) {
        public static Resolved of(PreparedCall call) {
            return new Resolved(call.name(), call.arguments());
        }

        public ToolCall withId(String id) {
            return ToolCall.of(id, tool, arguments);
        }

        // Written out, since a record's own take tens of milliseconds to link on first use.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Resolved that && tool.equals(that.tool) && arguments.equals(that.arguments);
        }

        @Override
        public int hashCode() {
            return 31 * tool.hashCode() + arguments.hashCode();
        }
    }

    /** What a note is about. */
    enum Topic {
        REMINDER,
        PLAN_REQUEST,
        PLAN_CHECK,
        CRITIQUE
    }

    /** What a result does to the turn. */
    enum Effect {
        NONE,
        /** It is the answer. */
        FINISHES,
        /** The call would have passed the tool budget. */
        OVER_BUDGET,
        /** It only stands in for a deferred result, which may still come. */
        UNFINISHED
    }
}
