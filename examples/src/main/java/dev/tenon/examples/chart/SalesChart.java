package dev.tenon.examples.chart;

import dev.tenon.agent.Agent;
import dev.tenon.examples.Demo;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A tool returns a picture inside its result, and the picture goes to the model. */
public final class SalesChart {
    static final String GOAL = "Draw this year's sales. Which quarter was the weakest?";

    private SalesChart() {}

    /** Runs the example, and saves what the model was shown. */
    public static void main(String[] arguments) throws IOException {
        Demo demo = Demo.choose(arguments, GOAL, SalesChart::script);
        Run run = agent(demo.model()).run(demo.goal());
        for (Message message : run.messages()) {
            for (Media chart : message.media()) {
                Path file = Files.createDirectories(Path.of("target")).resolve("sales.png");
                System.out.println("The model was shown " + Files.write(file, chart.bytes()) + ".");
            }
        }
        Demo.exitUnlessAnswered(run);
    }

    static Agent agent(Model model) {
        return Agent.builder()
                .model(model)
                .tools(SalesToolbox.of(new Sales()))
                .listener(ConsoleTrace.create())
                .build();
    }

    static ScriptedModel script() {
        return ScriptedModel.builder()
                .call(new SalesToolbox.DrawSales())
                .answer("The third bar is the lowest, so the third quarter was the weakest.")
                .build();
    }
}
