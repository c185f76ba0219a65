package dev.tenon.agent.internal.planning;

import static java.util.stream.Collectors.joining;

import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.dialogue.Rewrite;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.Review;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.agent.internal.text.Reasoning;
import dev.tenon.internal.Texts;
import dev.tenon.model.ModelReply;
import dev.tenon.model.Part;
import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Unreadable;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rules of reflection. */
public final class Critic {
    private static final int MAX_QUOTED = 2000;
    private static final List<String> FINDINGS = List.of("missing_fact", "skipped_step", "error");

    private final AgentSettings.Critiques critiques;
    private final Phrases phrases;

    public Critic(AgentSettings.Critiques critiques, Phrases phrases) {
        this.critiques = critiques;
        this.phrases = phrases;
    }

    /** Returns the note that asks for a critique of an answer, if one is due. */
    public @Nullable Entry noteOn(String answer, Review review) {
        boolean mayBeDue = review.rounds() < critiques.rounds() && (review.hadFailure() || !critiques.needsFailure());
        Predicate<String> check = critiques.check();
        if (!mayBeDue || (check != null && !check.test(answer))) {
            return null;
        }
        return new Entry.Noted(
                Entry.Topic.CRITIQUE, phrases.get(Phrase.CRITIQUE, "answer", Texts.clip(answer, MAX_QUOTED)));
    }

    /** Only the verdict's boolean decides, so a critique works in any language. One that cannot be read finds no flaw. */
    public Dialogue.Read read(ModelReply reply) {
        String text = reply.text();
        // No result will follow a call here, so none may stay in the conversation.
        ModelReply logged = reply.calls().isEmpty()
                ? reply
                : Rewrite.withParts(reply, text.isBlank() ? List.of() : List.of(Part.text(text)), false);
        Node verdict = verdictIn(Reasoning.in(text).said());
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
                logged, new Meaning(Meaning.Kind.FLAWED, phrases.get(Phrase.REWORK, "findings", findings), findings));
    }

    private static Node verdictIn(String text) {
        try {
            return ArgumentText.parse(ArgumentText.onlyObjectIn(text));
        } catch (Unreadable e) {
            return new Node(Node.Kind.OBJECT, null);
        }
    }
}
