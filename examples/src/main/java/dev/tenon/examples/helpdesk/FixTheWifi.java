package dev.tenon.examples.helpdesk;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Prompt;
import dev.tenon.eval.RunPage;
import dev.tenon.examples.Demo;
import dev.tenon.examples.helpdesk.HelpDesk.Priority;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.run.ConsoleTrace;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** An agent finds the router that is down, and opens a ticket for it. */
public final class FixTheWifi {
    static final String GOAL = "Get the Delhi office wifi fixed.";

    @Prompt(HelpDesk.class)
    static final String INSTRUCTIONS = """
            You run the IT help desk. Check a device with `get_device_status(device)` before you report it.
            If it is down, open a ticket with `create_ticket(device, priority)`, and tell the user the ticket's id.
            """;

    private FixTheWifi() {}

    /** Runs the example. With a live model, the arguments are the goal and the model's name. */
    public static void main(String[] arguments) throws IOException {
        Demo demo = Demo.choose(arguments, GOAL, FixTheWifi::script);
        Run run = agent(demo.model(), new HelpDesk()).run(demo.goal());
        System.out.println("The run as a page: " + writePage(run, Path.of("target")));
        Demo.exitUnlessAnswered(run);
    }

    static Path writePage(Run run, Path folder) throws IOException {
        Path page = Files.createDirectories(folder).resolve("fix-the-wifi.html");
        return Files.writeString(page, RunPage.of(run)).toAbsolutePath();
    }

    static Agent agent(Model model, HelpDesk desk) {
        return Agent.builder()
                .model(model)
                .tools(HelpDeskToolbox.of(desk))
                .instructions(INSTRUCTIONS)
                .listener(ConsoleTrace.create())
                .build();
    }

    static ScriptedModel script() {
        return ScriptedModel.builder()
                .think("First I need to know which device serves the wifi in Delhi.")
                .call(new HelpDeskToolbox.ListDevices("Delhi"))
                .think("That is router-2. I will check whether it is up.")
                .call("check_device_status", "{\"device\": \"router-2\"}")
                .think("I had the tool's name wrong.")
                .call(new HelpDeskToolbox.GetDeviceStatus("router-2"))
                .think("It is down, so the whole office is offline. That is urgent.")
                .call(new HelpDeskToolbox.CreateTicket("router-2", Priority.HIGH, "No wifi in Delhi."))
                .reply(request -> ModelReply.of(
                        "router-2 is down, so I opened the high-priority ticket " + lastTicketId(request) + "."))
                .build();
    }

    /** Reads the id from the tool's result, as a model would. */
    static String lastTicketId(ModelRequest request) {
        return request.messages().stream()
                .flatMap(message ->
                        Pattern.compile("NET-\\d+").matcher(message.text()).results())
                .map(java.util.regex.MatchResult::group)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
