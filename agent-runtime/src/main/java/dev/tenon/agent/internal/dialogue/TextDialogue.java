package dev.tenon.agent.internal.dialogue;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RequestForm;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.agent.internal.text.ParsedReply;
import dev.tenon.agent.internal.text.ReplyParser;
import dev.tenon.agent.internal.text.StreamFilter;
import dev.tenon.agent.internal.text.TextWording;
import dev.tenon.agent.internal.text.WrittenCalls;
import dev.tenon.model.Delta;
import dev.tenon.model.FinishReason;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tools described in the prompt, and calls read from the text of a reply. */
final class TextDialogue implements Dialogue {
    private final String instructions;
    private final List<ToolSpec> tools;
    private final Phrases phrases;
    private volatile @Nullable Derived derived;

    private record Derived(RequestForm form, long tokens) {}

    TextDialogue(String instructions, List<ToolSpec> tools, Phrases phrases) {
        this.instructions = instructions;
        this.tools = tools;
        this.phrases = phrases;
    }

    @Override
    public RequestForm form() {
        return derived().form();
    }

    @Override
    public long fixedTokens() {
        return derived().tokens();
    }

    @Override
    public Read read(ModelReply reply, RunState run) {
        return read(reply, run, text -> Optional.empty());
    }

    @Override
    public Read read(ModelReply reply, RunState run, Function<String, Optional<ParsedReply>> asUnlistedCall) {
        ParsedReply byListed = ReplyParser.read(reply.text(), form().signatures());
        ParsedReply reading = isSettled(byListed)
                ? byListed
                : asUnlistedCall.apply(reply.text()).orElse(byListed);
        ToolCall written = reading.call();
        boolean isNative = !reply.calls().isEmpty();
        List<ToolCall> calls = isNative || written == null ? reply.calls() : List.of(written);
        // A transcript writes out a call that the listed tools do not show in the text, which must not then hold it
        // too.
        boolean isWrittenOut = written != null && (isNative || byListed.call() == null);
        ModelReply logged = logged(reply, isWrittenOut ? reading.thought() : reading.kept(), calls);
        if (reading.overran() && !isNative && reply.finishReason() == FinishReason.TRUNCATED) {
            logged = logged.withFinishReason(FinishReason.COMPLETE);
        }
        String answer = reading.answer();
        if (!calls.isEmpty()) {
            String thought = reading.thought().isEmpty() && answer != null ? answer : reading.thought();
            return new Read(logged, new Meaning(Meaning.Kind.CALLS, "", thought));
        } else if (answer == null || isStrayCall(reply, reading)) {
            String reminder = phrases.get(Phrase.TEXT_REMINDER);
            return new Read(logged, new Meaning(Meaning.Kind.MISTAKE, reminder, reading.thought()));
        }
        return new Read(logged, new Meaning(Meaning.Kind.ANSWER, answer, reading.thought()));
    }

    @Override
    public Consumer<Delta> deltas(Consumer<Delta> sink) {
        return new StreamFilter(sink);
    }

    private boolean isSettled(ParsedReply reading) {
        ToolCall call = reading.call();
        return call == null
                ? reading.answer() != null
                : tools.stream().anyMatch(tool -> tool.name().equals(call.name()));
    }

    /** A call in a form that the model was trained on is no answer, though it has no label. */
    private boolean isStrayCall(ModelReply reply, ParsedReply reading) {
        return reply.finishReason() == FinishReason.MALFORMED_CALL || WrittenCalls.isCall(reading.kept(), tools);
    }

    private static ModelReply logged(ModelReply reply, String text, List<ToolCall> calls) {
        List<Part> parts = new ArrayList<>(reply.message().parts());
        parts.removeIf(part -> !(part instanceof Part.Thought));
        if (!text.isEmpty()) {
            parts.add(Part.text(text));
        }
        calls.forEach(call -> parts.add(Part.call(call)));
        return parts.equals(reply.message().parts()) ? reply : Rewrite.withParts(reply, parts, false);
    }

    /** Made on first use, so that deriving an agent stays cheap. */
    private Derived derived() {
        Derived known = derived;
        if (known == null) {
            StringJoiner list = new StringJoiner("\n");
            for (ToolSpec tool : tools) {
                list.add(describe(tool));
            }
            String format = tools.isEmpty()
                    ? phrases.get(Phrase.TEXT_NO_TOOLS)
                    : phrases.get(Phrase.TEXT_FORMAT, "tools", list.toString());
            String prompt = instructions.isBlank() ? format : instructions.stripTrailing() + "\n\n" + format;
            known = new Derived(new RequestForm(prompt, tools, TextWording.of(phrases), null), Tokens.of(prompt));
            derived = known;
        }
        return known;
    }

    private String describe(ToolSpec tool) {
        return phrases.get(
                Phrase.TEXT_TOOL, "tool", tool.name(), "description", tool.description(), "schema", tool.schema());
    }
}
