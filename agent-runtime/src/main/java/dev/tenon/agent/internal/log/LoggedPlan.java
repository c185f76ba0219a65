package dev.tenon.agent.internal.log;

import static java.util.stream.Collectors.joining;

import dev.tenon.run.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A plan, and how results move it on. */
public record LoggedPlan(List<Item> items, int revisions) implements Plan {

    public record Item(String description, @Nullable String toolName, Status status) implements Task {
        @Override
        public Optional<String> tool() {
            return Optional.ofNullable(toolName);
        }

        Item with(Status newStatus) {
            return new Item(description, toolName, newStatus);
        }

        @Override
        public String toString() {
            String box = status == Status.DONE ? "[x] " : status == Status.FAILED ? "[!] " : "[ ] ";
            return box + description + (toolName == null ? "" : " (" + toolName + ")");
        }
    }

    @Override
    public List<Task> tasks() {
        return List.copyOf(items);
    }

    /** Replaces what was still to do. Restating it, with or without what is over, is no revision. */
    public LoggedPlan revisedTo(List<Item> wanted) {
        List<Item> next = new ArrayList<>(
                items.stream().filter(item -> item.status() != Status.PENDING).toList());
        List<Item> toDo = new ArrayList<>(wanted);
        next.stream()
                .filter(item -> item.status() == Status.DONE)
                .forEach(done -> toDo.remove(done.with(Status.PENDING)));
        List<Item> pending =
                items.stream().filter(item -> item.status() == Status.PENDING).toList();
        if (wanted.equals(pending) || toDo.equals(pending)) {
            return this;
        }
        next.addAll(toDo);
        return new LoggedPlan(List.copyOf(next), revisions + 1);
    }

    LoggedPlan afterCall(String tool, boolean succeeded) {
        int index = indexOf(tool, Status.PENDING);
        index = index < 0 && succeeded ? indexOf(tool, Status.FAILED) : index;
        if (index < 0) {
            return this;
        }
        List<Item> next = new ArrayList<>(passedUpTo(index).items);
        next.set(index, items.get(index).with(succeeded ? Status.DONE : Status.FAILED));
        return new LoggedPlan(List.copyOf(next), revisions);
    }

    /** A task that needs no tool is done once the work has moved past it. */
    LoggedPlan passedUpTo(int end) {
        return new LoggedPlan(
                IntStream.range(0, items.size())
                        .mapToObj(i -> i < end && items.get(i).toolName() == null
                                ? items.get(i).with(Status.DONE)
                                : items.get(i))
                        .toList(),
                revisions);
    }

    private int indexOf(String tool, Status status) {
        return IntStream.range(0, items.size())
                .filter(i ->
                        tool.equals(items.get(i).toolName()) && items.get(i).status() == status)
                .findFirst()
                .orElse(-1);
    }

    @Override
    public String toString() {
        return items.stream().map(Item::toString).collect(joining("\n"));
    }
}
