package dev.tenon.agent;

import dev.tenon.tool.ToolSpec;
import java.util.List;

/** The parts of an agent's loop, put together once from its settings. None of them holds anything of a run. */
final class Loop {
    final Settings settings;
    final RepetitionGuard repetition;
    final Planner planner;
    final Critic critic;
    final Dialogue dialogue;
    final Compactor compactor;
    final Decider decider;

    Loop(Settings settings) {
        this.settings = settings;
        this.repetition = new RepetitionGuard(settings.repetition);
        this.planner = new Planner(settings.strategy, settings.tools, settings.prompts);
        this.critic = new Critic(settings.reflection, settings.prompts);
        this.dialogue = dialogue(settings, List.copyOf(planner.tools().specs()));
        this.compactor = new Compactor(settings, dialogue);
        this.decider = new Decider(settings, repetition, planner, critic, compactor);
    }

    private static Dialogue dialogue(Settings settings, List<ToolSpec> tools) {
        String instructions = settings.instructions;
        if (settings.answerType != null) {
            instructions = (instructions + "\n\n"
                            + settings.prompts.get(BuiltInPrompt.ANSWER_FORM, "schema", settings.answerType.schema()))
                    .stripLeading();
        }
        return settings.protocol == Protocol.TEXT
                ? new TextDialogue(instructions, tools, settings.prompts)
                : new NativeDialogue(instructions, tools, settings.prompts);
    }
}
