package dev.tenon.provider.internal.chat;

import dev.tenon.internal.json.Json;
import dev.tenon.provider.internal.CallIds;
import dev.tenon.provider.internal.RepeatedCalls;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers a reply's calls from fragments. Servers omit, repeat and reuse both indexes and ids, so neither is enough. */
final class ChatCalls {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\s*\\{\\s*}\\s*");

    private static final class Draft {
        String id = "";
        String name = "";
        final StringBuilder arguments = new StringBuilder();
        Json extra = Json.ABSENT;
        boolean namedAgain;
    }

    private List<Draft> drafts = new ArrayList<>();
    private final Map<String, Draft> byIndex = new HashMap<>();
    private final Map<List<String>, Draft> byIndexAndId = new HashMap<>();

    void add(Json call, boolean isFragment) {
        String index = call.get("index").text();
        String id = call.get("id").text();
        String name = call.get("function").get("name").text();
        String arguments = call.get("function").get("arguments").text();
        Draft draft = isFragment ? continued(index, id) : null;
        if (draft != null && replacesPlaceholder(draft, id, name, arguments)) {
            draft.arguments.setLength(0);
        } else if (draft != null && beginsAgain(draft, name, arguments)) {
            id = draft.id;
            name = draft.name;
            draft = null;
        }
        if (draft == null || startsAnother(draft, id, name, arguments)) {
            if ((id + name + arguments).isEmpty()) {
                return;
            }
            draft = new Draft();
            drafts.add(draft);
        }
        if (!id.isEmpty()) {
            draft.id = id;
            byIndexAndId.put(List.of(index, id), draft);
        }
        byIndex.put(index, draft);
        byIndex.put("", draft);
        draft.namedAgain = !name.isEmpty() && name.equals(draft.name) && arguments.isEmpty();
        draft.name = name.equals(draft.name) ? name : draft.name + name;
        draft.arguments.append(arguments);
        draft.extra = call.get("extra_content").or(draft.extra);
    }

    private @Nullable Draft continued(String index, String id) {
        Draft latest = byIndex.get(index);
        return id.isEmpty() || latest == null || latest.id.isEmpty() ? latest : byIndexAndId.get(List.of(index, id));
    }

    // Some servers announce a call with {} for its arguments, and then send the real ones.
    private static boolean replacesPlaceholder(Draft draft, String id, String name, String arguments) {
        boolean sameCall = name.isEmpty() || (name.equals(draft.name) && !id.isEmpty() && id.equals(draft.id));
        return sameCall
                && arguments.stripLeading().startsWith("{")
                && PLACEHOLDER.matcher(draft.arguments).matches();
    }

    // A call that is sent twice in fragments shows it only when its arguments start over.
    private static boolean beginsAgain(Draft draft, String name, String arguments) {
        return draft.namedAgain
                && name.isEmpty()
                && arguments.startsWith("{")
                && Json.parse(draft.arguments.toString()).exists();
    }

    // Where index and id do not tell, a name after whole arguments does.
    private static boolean startsAnother(Draft draft, String id, String name, String arguments) {
        if (name.isEmpty() || draft.name.isEmpty() || draft.arguments.isEmpty()) {
            return false;
        }
        boolean mayBeNew = !name.equals(draft.name)
                || arguments.startsWith("{")
                || (id.isEmpty() && arguments.isEmpty() && draft.id.isEmpty());
        return mayBeNew && Json.parse(draft.arguments.toString()).exists();
    }

    void dropRepeats() {
        drafts = RepeatedCalls.dropFrom(
                drafts, draft -> new RepeatedCalls.Sent(draft.id, draft.name, draft.arguments.toString()));
    }

    /** Returns the calls, each with an id that no other of them has. */
    List<ToolCall> finish() {
        List<ToolCall> calls = new ArrayList<>(drafts.size());
        for (Draft draft : drafts) {
            calls.add(ToolCall.of(draft.id, draft.name, draft.arguments.isEmpty() ? "{}" : draft.arguments.toString()));
        }
        return CallIds.unique(calls);
    }

    /** Returns what the server attached to each call, such as Gemini's signatures, or nothing if it attached none. */
    List<Json> extras() {
        List<Json> extras = new ArrayList<>(drafts.size());
        boolean any = false;
        for (Draft draft : drafts) {
            extras.add(draft.extra);
            any |= draft.extra.hasValue();
        }
        return any ? extras : List.of();
    }
}
