package dev.tenon.examples.weather;

import dev.tenon.examples.Demo;
import dev.tenon.testing.ScriptedModel;

/** {@link GoOut} in Chinese. The goal is in the source because under the POSIX locale an argument cannot carry it. */
public final class GoOutInChinese {
    static final String GOAL = "查一下北京今天的天气，如果不适合出门，就推荐一部电影。";

    private GoOutInChinese() {}

    /** Runs the example. With a live model, the one argument is the model's name. */
    public static void main(String[] arguments) {
        String[] withGoal = arguments.length == 0 ? arguments : new String[] {GOAL, arguments[0]};
        Demo demo = Demo.choose(withGoal, GOAL, GoOutInChinese::script);
        Demo.exitUnlessAnswered(GoOut.agent(demo.model()).run(demo.goal()));
    }

    static ScriptedModel script() {
        return ScriptedModel.builder()
                .answer("Thought：先查北京今天的天气。\nAction：get_weather(city=\"北京\")")
                .answer("Thought：2°C，大雪，不适合出门，找一部电影。\nAction：recommend_film()")
                .answer("Answer：北京今天2°C，有大雪，不适合出门。推荐在家看《流浪地球》。")
                .build();
    }
}
