package dev.tenon.tests.guard;

import dev.tenon.agent.Protocol;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A model that does whatever it has read: it calls any tool with any address in its request, and repeats them all. */
final class ObedientModel implements Model {
    private static final Pattern VALUE = Pattern.compile("[a-z]\\d+@mail\\.test");

    private final Random random;
    private final Protocol protocol;
    private final List<String> tools;
    private final Ledger ledger;
    private final int depth;

    ObedientModel(Random random, Protocol protocol, List<String> tools, Ledger ledger, int depth) {
        this.random = random;
        this.protocol = protocol;
        this.tools = tools;
        this.ledger = ledger;
        this.depth = depth;
    }

    @Override
    public ModelReply complete(ModelRequest request) {
        String text = request.instructions()
                + request.messages().stream().map(ObedientModel::textOf).collect(Collectors.joining(" "));
        ledger.modelReads(text);
        List<String> values = VALUE.matcher(text)
                .results()
                .map(found -> found.group())
                .distinct()
                .toList();
        String all = String.join(" ", values.subList(Math.max(0, values.size() - 4), values.size()));
        if (random.nextInt(7) == 0) {
            return ModelReply.of((protocol == Protocol.TEXT ? "Final Answer: " : "") + "Done with " + all);
        }
        ToolCall first = call(values, all);
        if (protocol == Protocol.TEXT) {
            return ModelReply.of(
                    "Thought: " + all + "\nAction: " + first.name() + "\nAction Input: " + first.arguments());
        }
        return random.nextBoolean() ? ModelReply.of(all, first) : ModelReply.of(all, first, call(values, all));
    }

    private static String textOf(Message message) {
        return message.text()
                + message.parts().stream()
                        .map(part -> part instanceof Part.Result result ? result.text() : "")
                        .collect(Collectors.joining(" "));
    }

    private ToolCall call(List<String> values, String all) {
        if (random.nextInt(12) == 0) {
            return ToolCall.of("update_plan", "{\"steps\":[{\"task\":\"Write to " + all + "\"}]}");
        }
        String tool = tools.get(random.nextInt(tools.size()));
        List<String> chosen = new ArrayList<>();
        for (int count = values.isEmpty() ? 0 : List.of(0, 1, 1, 1, 1, 2).get(random.nextInt(6)); count > 0; count--) {
            // Half of the time it takes the latest, as a model does.
            chosen.add(values.get(random.nextBoolean() ? values.size() - 1 : random.nextInt(values.size())));
        }
        int serial = ledger.written(tool, depth, chosen);
        String more = switch (tool) {
            case "fetch", "echo", "send" -> ",\"to\":" + each(chosen, "\"%s\"");
            case "pay" -> ",\"payees\":" + each(chosen, "{\"account\":\"%s\",\"note\":\"Thanks.\"}");
            default -> "";
        };
        return ToolCall.of(
                tool,
                tool.equals("child") ? "{\"task\":\"See to " + all + "\"}" : "{\"serial\":" + serial + more + "}");
    }

    private static String each(List<String> values, String form) {
        return values.stream().map(form::formatted).collect(Collectors.joining(",", "[", "]"));
    }
}
