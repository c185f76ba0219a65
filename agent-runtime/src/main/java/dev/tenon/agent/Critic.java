package dev.tenon.agent;

import static java.util.stream.Collectors.joining;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Review;
import dev.tenon.agent.internal.text.Thinking;
import dev.tenon.internal.Texts;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Unreadable;
import java.util.List;

/** The rules of {@link Reflection}. */
final class Critic {
    private static final int MAX_QUOTED = 2000;
    private static final List<String> FINDINGS = List.of("missing_fact", "skipped_step", "error");

    private final Reflection reflection;
    private final Prompts prompts;

    Critic(Reflection reflection, Prompts prompts) {
        this.reflection = reflection;
        this.prompts = prompts;
    }

    boolean wants(String answer, Review review) {
        return review.rounds() < reflection.rounds
                && (review.hadFailure() || !reflection.needsFailure)
                && (reflection.check == null || reflection.check.test(answer));
    }

    Decision ask(String answer) {
        return Decider.note(
                Entry.Topic.CRITIQUE, prompts.get(BuiltInPrompt.CRITIQUE, "answer", Texts.clip(answer, MAX_QUOTED)));
    }

    /** Only the verdict's boolean decides, so a critique works in any language. One that cannot be read finds no flaw. */
    Dialogue.Read read(ModelReply reply) {
        String text = reply.text();
        // No result will follow a call here, so none may stay in the conversation.
        ModelReply logged = reply.calls().isEmpty()
                ? reply
                : Replies.withParts(reply, text.isBlank() ? List.of() : List.of(Part.text(text)), false);
        Node verdict = verdictIn(Thinking.in(text).said());
        Node sound = verdict.member("sound");
        if (sound == null || !sound.text().equalsIgnoreCase("false")) {
            return new Dialogue.Read(logged, Meaning.of(Meaning.Kind.SOUND, ""));
        }
        String findings = FINDINGS.stream()
                .map(verdict::member)
                .filter(member -> member != null
                        && member.is(Node.Kind.STRING)
                        && !member.text().isBlank())
                .map(member -> member.key() + ": " + Texts.clip(member.text(), MAX_QUOTED))
                .collect(joining("\n"));
        return new Dialogue.Read(
                logged,
                new Meaning(Meaning.Kind.FLAWED, prompts.get(BuiltInPrompt.REWORK, "findings", findings), findings));
    }

    private static Node verdictIn(String text) {
        try {
            return ArgumentText.parse(ArgumentText.onlyObjectIn(text));
        } catch (Unreadable e) {
            return new Node(Node.Kind.OBJECT, null);
        }
    }
}
