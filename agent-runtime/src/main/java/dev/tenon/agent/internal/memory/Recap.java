package dev.tenon.agent.internal.memory;

import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.Tokens;
import dev.tenon.agent.internal.log.Window;
import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The messages that leave the window, as lines of text after what was kept of earlier ones. */
final class Recap {
    /** The characters of a message that a compaction keeps where no model summarizes it. */
    static final int BRIEF = 160;

    private Recap() {}

    /** If the lines pass the given tokens, first each is shortened, and then the oldest go. */
    static String of(RunState run, int keepFrom, int charactersEach, long tokens) {
        List<String> earlier = run.memory().recap().lines().toList();
        List<String> lines = lines(run.window(), keepFrom, charactersEach);
        long each = (tokens - Tokens.of(run.memory().recap())) / Math.max(1, lines.size());
        if (charactersEach > BRIEF && Tokens.of(String.join("\n", lines)) > each * lines.size()) {
            lines = lines.stream()
                    .map(line -> Tokens.head(line, Math.max(BRIEF / 3, each)))
                    .toList();
        }
        List<String> all = Stream.concat(earlier.stream(), lines.stream()).toList();
        int from = all.size();
        long left = tokens;
        while (from > 0 && Tokens.of(all.get(from - 1)) < left) {
            left -= Tokens.of(all.get(--from)) + 1;
        }
        return String.join("\n", all.subList(from, all.size()));
    }

    private static List<String> lines(Window window, int end, int characters) {
        List<String> lines = new ArrayList<>();
        Map<String, ToolCall> calls = new HashMap<>();
        for (int i = 0; i < end; i++) {
            Message message = window.messages().get(i);
            message.calls().forEach(call -> calls.put(call.id(), call));
            if (message.role() == Message.Role.TOOL) {
                for (Part part : message.parts()) {
                    Part.Result result = (Part.Result) part;
                    lines.add(
                            "- " + Texts.oneLine(String.valueOf(calls.get(result.callId())), Math.min(characters, 1000))
                                    + " -> " + Texts.oneLine(result.text(), characters));
                }
            } else if (window.sources().get(i) == Window.Source.LATE_RESULT) {
                lines.add("- " + Texts.oneLine(message.text(), Math.max(characters, 2 * BRIEF)));
            } else if (window.sources().get(i) != Window.Source.AGENT
                    && message.calls().isEmpty()) {
                lines.add("- " + message.role().name().toLowerCase(Locale.ROOT) + ": "
                        + Texts.oneLine(message.text(), characters));
            }
        }
        return lines;
    }
}
