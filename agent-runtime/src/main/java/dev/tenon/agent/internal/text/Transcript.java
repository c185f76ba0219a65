package dev.tenon.agent.internal.text;

import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a conversation as plain text. Each message is written on its own, so requests grow as the history does. */
public final class Transcript {
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern NUMBERED_ACTION = Pattern.compile("(?m)^Action (\\d{1,6}):");

    private final Signatures tools;
    private final TextWording wording;

    public Transcript(Signatures tools, TextWording wording) {
        this.tools = tools;
        this.wording = wording;
    }

    public List<Message> of(List<Message> messages) {
        List<Message> written = new ArrayList<>(messages.size());
        for (Message message : messages) {
            if (message.role() == Message.Role.USER) {
                written.add(message);
            } else if (message.role() == Message.Role.TOOL) {
                written.add(Message.user(results(message), message.media()));
            } else {
                String turn = turn(message);
                if (!turn.isBlank()) {
                    written.add(Message.assistant(turn));
                }
            }
        }
        return written;
    }

    /** Stop sequences match exactly, so a model that numbers its steps needs the number that comes next. */
    public static List<String> stopSequences(List<Message> messages) {
        int next = 1;
        for (int i = messages.size() - 1; i >= 0; i--) {
            if (!messages.get(i).calls().isEmpty()) {
                Matcher numbered = NUMBERED_ACTION.matcher(messages.get(i).text());
                next = numbered.find() ? Integer.parseInt(numbered.group(1)) + 1 : 1;
                break;
            }
        }
        return List.of("\nObservation:", "\nObservation " + next + ":");
    }

    /** The model's own words stay as they are. Calls that were made natively are written out after them. */
    private String turn(Message message) {
        String text = message.text();
        List<ToolCall> calls = message.calls();
        if (calls.isEmpty() || (calls.size() == 1 && isWrittenIn(text, calls.get(0)))) {
            return text;
        }
        StringJoiner turn = new StringJoiner("\n");
        if (!text.isBlank()) {
            turn.add(text.strip());
        }
        for (ToolCall call : calls) {
            turn.add(wording.ofCall(name(call.name()), call.arguments().isBlank() ? "{}" : call.arguments()));
        }
        return turn.toString();
    }

    private boolean isWrittenIn(String text, ToolCall call) {
        ToolCall written = ReplyParser.read(text, tools).call();
        return written != null && written.name().equals(call.name());
    }

    private String results(Message message) {
        StringJoiner text = new StringJoiner("\n");
        for (Part part : message.parts()) {
            if (part instanceof Part.Result result) {
                text.add(wording.ofResult(name(result.toolName()), quoted(result.text()), result.isError()));
            }
        }
        return text.toString();
    }

    /** No line of a result starts a line of the request, so none can pass for a label. */
    public static String quoted(String result) {
        return "> " + LINE_BREAK.matcher(result).replaceAll("$0> ");
    }

    private static String name(String tool) {
        return Texts.oneLine(tool, 80);
    }
}
