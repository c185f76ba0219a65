package dev.tenon.examples.weather;

import dev.tenon.agent.Agent;
import dev.tenon.agent.Protocol;
import dev.tenon.examples.Demo;
import dev.tenon.model.Model;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.testing.ScriptedModel;

/** An agent on the text protocol checks the weather, and recommends a film if it is no day to go out. */
public final class GoOut {
    static final String GOAL = "Check today's weather in Beijing; if it is no day to go out, recommend a film.";

    private GoOut() {}

    /** Runs the example. With a live model, the arguments are the goal and the model's name. */
    public static void main(String[] arguments) {
        Demo demo = Demo.choose(arguments, GOAL, GoOut::script);
        Demo.exitUnlessAnswered(agent(demo.model()).run(demo.goal()));
    }

    static Agent agent(Model model) {
        return Agent.builder()
                .model(model)
                .tools(OutingsToolbox.of(new Outings()))
                .protocol(Protocol.TEXT)
                .listener(ConsoleTrace.create())
                .build();
    }

    static ScriptedModel script() {
        return ScriptedModel.builder().answer("""
                        Thought: I need today's weather in Beijing first.
                        Action: get_weather
                        Action Input: {"city": "Beijing"}""").answer("""
                        Thought: 2°C and heavy snow is no day to go out, so I will find a film.
                        Action: recommend_film
                        Action Input: {}""").answer("""
                        Thought: I have the weather and a film.
                        Final Answer: It is 2°C with heavy snow in Beijing. Stay in and watch The Wandering Earth.""").build();
    }
}
