package dev.tenon.examples.byhand;

import dev.tenon.examples.Demo;
import dev.tenon.examples.weather.Outings;
import dev.tenon.examples.weather.OutingsToolbox;
import dev.tenon.model.FinishReason;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.Toolbox;

/** The whole loop, written by hand on {@link Model} and {@link Toolbox}. */
public final class OwnLoop {
    static final String GOAL = "What is the weather in Beijing?";
    static final int MAX_STEPS = 10;

    private OwnLoop() {}

    /** Runs the example. With a live model, the arguments are the goal and the model's name. */
    public static void main(String[] arguments) {
        Demo demo = Demo.choose(arguments, GOAL, OwnLoop::script);
        System.out.println(answer(demo.model(), OutingsToolbox.of(new Outings()), demo.goal()));
    }

    static String answer(Model model, Toolbox tools, String goal) {
        ModelRequest.Builder request =
                ModelRequest.builder().tools(tools.specs()).message(Message.user(goal));
        for (int step = 0; step < MAX_STEPS; step++) {
            ModelReply reply = model.complete(request.build());
            if (reply.finishReason() != FinishReason.COMPLETE) {
                throw new IllegalStateException("The reply is not whole: " + reply.finishReason());
            }
            if (reply.calls().isEmpty()) {
                return reply.text();
            }
            request.message(reply.message());
            for (ToolCall call : reply.calls()) {
                Observation seen = tools.call(call.name(), call.arguments());
                System.out.println(call.name() + " " + call.arguments() + " -> " + seen.text());
                request.message(Message.result(call, seen));
            }
        }
        throw new IllegalStateException("There is no answer after " + MAX_STEPS + " steps.");
    }

    static ScriptedModel script() {
        return ScriptedModel.builder()
                .call("get_weather", "{\"city\": \"Beijing\"}")
                .answer("It is 2 degrees in Beijing, with heavy snow.")
                .build();
    }
}
