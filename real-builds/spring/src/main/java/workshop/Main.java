package workshop;

import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.io.IOException;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.ObjectMapper;

/** Prints what a model would see. On every version of Spring Boot it must print expected.txt. */
@SpringBootApplication
public class Main {
    private static final String CALLS = """
            book {"booking":{"bikeId":1,"due":"2031-05-04 09:30"}}
            me {}
            rider {"id":1}
            rider {"id":99}
            bike {"id":1}
            addPart {"part":{"name":"chain","stock":8}}
            addPart {"part":{"name":"bell"}}
            addPart {"part":{"name":"spoke","stock":90}}
            addPart {"part":{"name":"a name that no shelf has room for"}}
            parts {}
            parts {"pageable":{"page":1,"sort":["name,desc"]}}
            lowParts {}
            """;

    public static void main(String[] arguments) throws IOException {
        try (ConfigurableApplicationContext beans = SpringApplication.run(Main.class)) {
            ObjectMapper mapper = beans.getBean(ObjectMapper.class);
            Toolbox tools = Toolbox.of(
                    RiderControllerToolbox.of(beans.getBean(RiderController.class)),
                    PartControllerToolbox.of(beans.getBean(PartController.class), mapper::writeValueAsString),
                    RepairServiceToolbox.of(beans.getBean(RepairService.class)));
            Login login = new Login(beans.getBean(Riders.class).save(rider()).getId());
            ToolContext signedIn = ToolContext.empty().with(ContextKey.of(Login.class), login);

            tools.specs().forEach(spec -> System.out.println(spec.name() + ": " + spec.description() + "\n" + spec.schema()));
            CALLS.lines().forEach(call -> print(tools, call, signedIn));
            System.out.println("With nobody signed in:");
            print(tools, "me {}", ToolContext.empty());
            System.out.println("An agent: " + AgentRun.answer(tools, login));
        }
    }

    private static void print(Toolbox tools, String call, ToolContext context) {
        String[] parts = call.split(" ", 2);
        Observation result = tools.call(parts[0], parts[1], context);
        System.out.println("> " + call + "\n" + result.getClass().getSimpleName() + " " + result.text());
    }

    private static Rider rider() {
        Rider rider = new Rider();
        rider.setName("first rider");
        rider.setPasswordHash("secret");
        Bike bike = new Bike();
        bike.setModel("tourer");
        bike.setRider(rider);
        rider.getBikes().add(bike);
        return rider;
    }
}
