package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.calls.Gate;
import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.memory.Compactor;
import dev.tenon.agent.internal.planning.Critic;
import dev.tenon.agent.internal.planning.Planner;
import dev.tenon.agent.internal.settings.AgentSettings;

/** The parts of an agent's loop, put together once from its settings. None of them holds anything of a run. */
public final class Engine {
    final AgentSettings settings;
    final Planner planner;
    final Critic critic;
    final Catalogue catalogue;
    final Dialogue dialogue;
    final Compactor compactor;
    final Clipper clipper;
    final Gate gate;
    final Decider decider;

    public Engine(AgentSettings settings) {
        this.settings = settings;
        this.planner = new Planner(settings);
        this.critic = new Critic(settings.critiques(), settings.phrases());
        this.catalogue = new Catalogue(settings.tools(), planner.tools());
        this.dialogue = Dialogue.of(settings, catalogue.onOffer());
        this.compactor = new Compactor(settings, dialogue);
        this.clipper = new Clipper(settings, dialogue);
        this.gate = new Gate(settings, catalogue, planner);
        this.decider = new Decider(settings, planner, critic, compactor);
    }
}
