package dev.tenon.agent.internal.dialogue;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RequestForm;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.agent.internal.text.ParsedReply;
import dev.tenon.model.Delta;
import dev.tenon.model.ModelReply;
import dev.tenon.tool.AnswerType;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** How one protocol puts a conversation to a model, and reads its replies. */
public interface Dialogue {
    /** The reply as it is to be logged, with its calls as parts, and what it means: calls, an answer or a mistake. */
    record Read(ModelReply reply, Meaning meaning) {}

    static Dialogue of(AgentSettings settings, List<ToolSpec> tools) {
        Phrases phrases = settings.phrases();
        String instructions = settings.instructions();
        AnswerType<?> answerType = settings.answerType();
        if (answerType != null) {
            instructions = (instructions + "\n\n" + phrases.get(Phrase.ANSWER_FORM, "schema", answerType.schema()))
                    .stripLeading();
        }
        if (settings.isTextProtocol()) {
            return new TextDialogue(instructions, tools, phrases);
        }
        return new NativeDialogue(instructions, tools, phrases, answerType == null ? null : answerType.schema());
    }

    /** The agent's instructions and tools, as a request holds them. */
    RequestForm form();

    /** An estimate of what every request holds besides its messages. */
    long fixedTokens();

    Read read(ModelReply reply, RunState run);

    /** Also reads a written call of a tool that is not listed. The function reads a text as one, if it is one. */
    default Read read(ModelReply reply, RunState run, Function<String, Optional<ParsedReply>> asUnlistedCall) {
        return read(reply, run);
    }

    /** Wraps the sink for one reply's deltas, to give them their right kinds. */
    Consumer<Delta> deltas(Consumer<Delta> sink);
}
