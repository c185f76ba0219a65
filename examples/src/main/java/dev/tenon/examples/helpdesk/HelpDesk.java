package dev.tenon.examples.helpdesk;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ToolException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An ordinary class. The compiler turns its {@code @Tool} methods into {@code HelpDeskToolbox}. */
public class HelpDesk {
    /** How urgent a ticket is. */
    public enum Priority {
        /** Work goes on meanwhile. */
        LOW,
        /** People cannot work. */
        HIGH
    }

    /** A piece of network equipment. */
    public record Device(String name, String office, String role) {}

    /** Whether a device answers. */
    public record Status(String device, boolean up) {}

    /** A request to the network team. */
    public record Ticket(
            String id,
            String device,
            Priority priority,
            @Nullable String note) {}

    private static final List<Device> DEVICES = List.of(
            new Device("router-1", "Berlin", "wifi"),
            new Device("router-2", "Delhi", "wifi"),
            new Device("printer-7", "Delhi", "printing"));

    private final List<Ticket> tickets = new ArrayList<>();

    /**
     * Lists the network devices of an office.
     *
     * @param office the office's city
     */
    @Tool(name = "list_devices", readOnly = true)
    public List<Device> devices(String office) {
        List<Device> found = DEVICES.stream()
                .filter(device -> device.office().equalsIgnoreCase(office))
                .toList();
        if (found.isEmpty()) {
            throw new ToolException("There is no office " + office + ". The offices are Berlin and Delhi.");
        }
        return found;
    }

    /**
     * Reports whether a device is up.
     *
     * @param device the device's name, such as router-1
     */
    @Tool(name = "get_device_status", readOnly = true)
    public Status status(String device) {
        return new Status(known(device), !device.equals("router-2"));
    }

    /**
     * Restarts a device over the network.
     *
     * @param device the device's name, such as router-1
     */
    @Tool(name = "restart_device", idempotent = true)
    public void restart(String device) {
        if (!status(device).up()) {
            throw new ToolException(device + " does not answer, so it cannot be restarted remotely.");
        }
    }

    /**
     * Opens a ticket for the network team.
     *
     * @param device the device's name, such as router-1
     * @param priority how urgent it is
     * @param note what the team should know
     */
    @Tool(name = "create_ticket")
    public Ticket createTicket(String device, Priority priority, @Nullable String note) {
        Ticket ticket = new Ticket("NET-" + (1042 + tickets.size()), known(device), priority, note);
        tickets.add(ticket);
        return ticket;
    }

    /** Returns the tickets that have been opened. */
    public List<Ticket> tickets() {
        return List.copyOf(tickets);
    }

    private static String known(String name) {
        if (DEVICES.stream().noneMatch(device -> device.name().equals(name))) {
            throw new ToolException("There is no device " + name + ". Find its name with list_devices.");
        }
        return name;
    }
}
