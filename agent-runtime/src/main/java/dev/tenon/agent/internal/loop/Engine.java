package dev.tenon.agent.internal.loop;

import dev.tenon.agent.internal.calls.Arrivals;
import dev.tenon.agent.internal.calls.Delegate;
import dev.tenon.agent.internal.calls.Gate;
import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.dialogue.Dialogue;
import dev.tenon.agent.internal.injection.UnmarkedText;
import dev.tenon.agent.internal.memory.Clipper;
import dev.tenon.agent.internal.planning.Critic;
import dev.tenon.agent.internal.planning.Planner;
import dev.tenon.agent.internal.session.Session;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.settings.MoneyLimit;
import dev.tenon.internal.Fallbacks;
import dev.tenon.internal.Texts;
import dev.tenon.model.Model;
import dev.tenon.model.Prices;
import dev.tenon.run.Outcome;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolSpec;
import java.util.List;

/** The parts of an agent's loop, put together once from its settings. None of them holds anything of a run. */
public final class Engine implements Delegate {
    final AgentSettings settings;
    final Planner planner;
    final Critic critic;
    final Catalogue catalogue;
    final Dialogue dialogue;
    final Gate gate;
    final AnswerRules answers;
    final UnmarkedText unmarked;

    public Engine(AgentSettings settings) {
        this.settings = settings;
        this.planner = new Planner(settings);
        this.critic = new Critic(settings.critiques(), settings.phrases());
        this.catalogue = new Catalogue(settings, planner.tools());
        this.dialogue = Dialogue.of(settings, catalogue.alwaysListed());
        this.gate = new Gate(settings, catalogue, planner);
        List<ToolSpec> tools = settings.tools().specs();
        this.unmarked = new UnmarkedText(tools, tools.stream().anyMatch(Engine::leadsToUntrustedTool));
        this.answers = new AnswerRules(settings);
        MoneyLimit money = settings.limits().money();
        if (money != null) {
            requirePrices(settings, money.prices());
        }
    }

    /** A fallback inside a wrapper shows its name only when it answers, and is checked then. */
    private static void requirePrices(AgentSettings settings, Prices prices) {
        for (Purpose purpose : Purpose.values()) {
            Model model = settings.model(purpose);
            requirePrice(model.name(), prices);
            Fallbacks.namesOf(model).forEach(name -> requirePrice(name, prices));
        }
        for (ToolSpec tool : settings.tools().specs()) {
            Delegate child = Delegate.of(tool);
            if (child != null) {
                requirePrices(child.settings(), prices);
            }
        }
    }

    private static void requirePrice(String model, Prices prices) {
        if (!prices.has(model)) {
            throw new IllegalStateException("maxMoney is set, and the model " + Texts.quote(model)
                    + " has no price. Add it with Prices.builder().perMillionTokens(...).");
        }
    }

    private static boolean leadsToUntrustedTool(ToolSpec tool) {
        return Delegate.of(tool) instanceof Engine child && child.hasUntrustedTool();
    }

    @Override
    public boolean hasUntrustedTool() {
        return unmarked.hasUntrustedTool();
    }

    public Arrivals arrivals() {
        return new Arrivals(settings.store(), catalogue, new Clipper(settings, dialogue));
    }

    @Override
    public AgentSettings settings() {
        return settings;
    }

    @Override
    public Catalogue catalogue() {
        return catalogue;
    }

    @Override
    public void work(Session child, String task) {
        Loop loop = new Loop(this, child);
        if (child.run().log().isEmpty()) {
            loop.ask(task, List.of(), List.of(), false);
        } else if (!hasFailed(child.run().outcome())) {
            loop.resume();
        }
    }

    /** A child gets no second try. Its parent may not have been told yet, if the process died in between. */
    private static boolean hasFailed(Outcome outcome) {
        return outcome instanceof Outcome.Failed
                || (outcome instanceof Outcome.Stopped stopped && stopped.reason() != Outcome.Stopped.Reason.CANCELLED);
    }
}
