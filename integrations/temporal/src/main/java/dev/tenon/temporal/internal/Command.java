package dev.tenon.temporal.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.model.Message;
import dev.tenon.run.Run;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;

/**
 * What a caller asks of a run. It can be applied any number of times, with the effect of one.
 *
 * @param seen how far the caller's copy of the run had come, which tells a repeat from a new wish
 */
public record Command(Action action, int seen, String text, String callId, String by) {
    /**
     * What is asked. A new meaning needs a new constant, and never a new field or argument: a worker of 0.1.0 refuses a
     * constant that it does not know, but also every command with a further field, and it passes over a further argument.
     */
    public enum Action {
        SAY,
        APPROVE,
        DENY,
        RESUME,
        CANCEL,
        /** The text is the tool's encoded name, a space and the arguments. */
        APPROVE_EDITED,
        SUPPLY_SUCCESS,
        /** A failure whose cause is a {@link ToolException}, which the run tells from any other. */
        SUPPLY_DECLINED,
        SUPPLY_FAILURE
    }

    /** Adds the user's message after so many earlier ones. */
    public static Command say(int earlier, String text) {
        return new Command(Action.SAY, earlier, text, "", "");
    }

    /** Resumes a run, unless it has gone on since this copy. */
    public static Command resume(Run run) {
        return new Command(Action.RESUME, progress(run), "", "", "");
    }

    /** Approves a call with other arguments. */
    public static Command approve(ToolCall edited, String by) {
        String text = URLEncoder.encode(edited.name(), UTF_8) + " " + edited.arguments();
        return new Command(Action.APPROVE_EDITED, 0, text, edited.id(), by);
    }

    ToolCall editedCall() {
        String[] nameAndArguments = text.split(" ", 2);
        return ToolCall.of(callId, URLDecoder.decode(nameAndArguments[0], UTF_8), nameAndArguments[1]);
    }

    /** Gives a deferred call its result. A failure's cause stays behind, since its message may hold a secret. */
    public static Command supply(String callIdOrKey, Observation result) {
        return new Command(actionFor(result), 0, result.text(), callIdOrKey, "");
    }

    private static Action actionFor(Observation result) {
        if (result instanceof Observation.Success) {
            return Action.SUPPLY_SUCCESS;
        } else if (result instanceof Observation.Failed failed) {
            return failed.cause() instanceof ToolException ? Action.SUPPLY_DECLINED : Action.SUPPLY_FAILURE;
        }
        throw new IllegalArgumentException("A supplied result is a Success or a Failed, and this is a "
                + result.getClass().getSimpleName() + ".");
    }

    Observation result() {
        return switch (action) {
            case SUPPLY_SUCCESS -> new Observation.Success(text);
            case SUPPLY_DECLINED -> new Observation.Failed(text, new ToolException(text));
            default -> new Observation.Failed(text, new RuntimeException(text));
        };
    }

    /** Stops a run that is under way. */
    public static Command cancel() {
        return new Command(Action.CANCEL, 0, "", "", "");
    }

    /** Returns what the user has written in a run. */
    public static List<String> userTexts(Run run) {
        return run.messages().stream()
                .filter(message -> message.role() == Message.Role.USER)
                .map(Message::text)
                .toList();
    }

    /** Grows with everything that spends a budget, in the run or in its children. */
    static int progress(Run run) {
        int ofChildren = run.calls().stream()
                .flatMap(call -> call.child().stream())
                .mapToInt(Command::progress)
                .sum();
        return run.steps().size() + run.messages().size() + ofChildren;
    }
}
