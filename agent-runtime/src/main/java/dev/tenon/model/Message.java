package dev.tenon.model;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.StandIns;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One party's contribution to a conversation. */
public final class Message {
    /** Who a message is from. Later releases may add roles. */
    public enum Role {
        /** The user, or the agent speaking to the model. */
        USER,
        /** The model. */
        ASSISTANT,
        /** A tool. */
        TOOL
    }

    private final Role role;
    private final List<Part> parts;
    private final List<ToolCall> calls;
    private final @Nullable Original original;

    private Message(Role role, List<? extends Part> parts, @Nullable Original original) {
        this.role = requireNonNull(role, "role");
        this.parts = List.copyOf(parts);
        this.calls = callsIn(this.parts);
        this.original = original;
    }

    /** Returns a message of these parts. */
    public static Message of(Role role, List<? extends Part> parts) {
        return new Message(role, parts, null);
    }

    /** Returns what a user says. */
    public static Message user(String text) {
        return of(Role.USER, List.of(Part.text(text)));
    }

    /** Returns what a user says and shows. The text gets a stand-in for each medium that has none in it. */
    public static Message user(String text, List<Media> media) {
        List<Part> parts = new ArrayList<>(List.of(Part.text(StandIns.added(text, media))));
        for (Media medium : media) {
            parts.add(Part.attachment(medium));
        }
        return of(Role.USER, parts);
    }

    /** Returns what a model says. */
    public static Message assistant(String text) {
        return of(Role.ASSISTANT, List.of(Part.text(text)));
    }

    /** Returns the message that tells a model what came of its call. */
    public static Message result(ToolCall call, Observation observation) {
        return of(
                Role.TOOL,
                List.of(Part.result(
                        call, observation.text(), !(observation instanceof Observation.Success), observation.media())));
    }

    /** Returns who the message is from. */
    public Role role() {
        return role;
    }

    /** Returns the content, in order. */
    public List<Part> parts() {
        return parts;
    }

    /** Returns the visible text: that of the text parts and results, joined with nothing between. */
    public String text() {
        if (parts.size() == 1) {
            return visibleText(parts.get(0));
        }
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            text.append(visibleText(part));
        }
        return text.toString();
    }

    private static String visibleText(Part part) {
        if (part instanceof Part.Text text) {
            return text.text();
        }
        return part instanceof Part.Result result ? result.text() : "";
    }

    /** Returns the media of the attachments and results, in order. */
    public List<Media> media() {
        List<Media> media = new ArrayList<>(0);
        for (Part part : parts) {
            if (part instanceof Part.Attachment attachment) {
                media.add(attachment.media());
            } else if (part instanceof Part.Result result) {
                media.addAll(result.media());
            }
        }
        return Collections.unmodifiableList(media);
    }

    /** Returns the calls among the parts. */
    public List<ToolCall> calls() {
        return calls;
    }

    private static List<ToolCall> callsIn(List<Part> parts) {
        if (parts.size() == 1) {
            return parts.get(0) instanceof Part.Call only ? List.of(only.call()) : List.of();
        }
        List<ToolCall> calls = new ArrayList<>(parts.size());
        for (Part part : parts) {
            if (part instanceof Part.Call call) {
                calls.add(call.call());
            }
        }
        return Collections.unmodifiableList(calls);
    }

    /** Returns what the provider that wrote this message needs back, such as signatures. */
    public Optional<Original> original() {
        return Optional.ofNullable(original);
    }

    /** Returns this message with what its provider needs back. */
    public Message withOriginal(String source, String data) {
        return new Message(role, parts, new Original(source, data));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message that
                && role == that.role
                && parts.equals(that.parts)
                && Objects.equals(original, that.original);
    }

    @Override
    public int hashCode() {
        return 31 * role.name().hashCode() + parts.hashCode();
    }

    @Override
    public String toString() {
        return role + " " + parts;
    }

    /**
     * A message in its provider's own terms. It is stored with the run, and only a client of the same source reads it.
     * An agent may give calls new ids, so a client takes ids from the parts, which keep their order.
     */
    public static final class Original {
        private final String source;
        private final String data;

        private Original(String source, String data) {
            this.source = requireNonNull(source, "source");
            this.data = requireNonNull(data, "data");
        }

        /** Returns which format and service the data is from. */
        public String source() {
            return source;
        }

        /** Returns the data, which is opaque to all others. */
        public String data() {
            return data;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Original that && source.equals(that.source) && data.equals(that.data);
        }

        @Override
        public int hashCode() {
            return Objects.hash(source, data);
        }
    }
}
