package desk;

import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.tool.ToolContext;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;

public class HelpDesk {
    public enum Priority { LOW, HIGH }

    public record Ticket(String id, Priority priority) {}

    /**
     * Opens a ticket for the network team.
     *
     * @param device the device's name, such as router-2
     */
    @Tool
    public Ticket createTicket(String device, Priority priority, @Nullable String note) {
        return new Ticket("NET-1042", priority);
    }

    @Tool(value = "Lists a device's outages.", name = "get_outages", readOnly = true, timeoutMillis = 500)
    public static List<String> outages(
            @Param(value = "The device's name.", name = "device") String id,
            @Param(value = "Days to look back.", defaultValue = "3") @Min(1) int days,
            ToolContext context) {
        return List.of();
    }
}
