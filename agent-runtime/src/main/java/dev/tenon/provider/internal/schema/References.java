package dev.tenon.provider.internal.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.json.Json;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Finds what a {@code $ref} leads to within one schema. It never looks anywhere else. */
record References(Json root) {
    static final int MAX_CHAIN = 100;

    /** Returns the target, which is absent if there is none. */
    Json target(String reference) {
        int hash = reference.indexOf('#');
        String document = hash < 0 ? reference : reference.substring(0, hash);
        String fragment = hash < 0 ? "" : reference.substring(hash + 1);
        if (reference.isEmpty()) {
            return Json.ABSENT;
        }
        Json target = document.isEmpty() ? root : having("$id", document, root);
        if (fragment.isEmpty()) {
            return target;
        } else if (!fragment.startsWith("/")) {
            return having("$anchor", fragment, target).or(having("$id", "#" + fragment, target));
        }
        for (String step : fragment.substring(1).split("/", -1)) {
            target = child(target, unescaped(step));
        }
        return target;
    }

    /** Also follows targets that are nothing but a reference. A ring of them leads nowhere. */
    Json finalTarget(String reference) {
        Json target = target(reference);
        for (int followed = 0; target.names().equals(List.of("$ref")); followed++) {
            if (followed == MAX_CHAIN) {
                return Json.ABSENT;
            }
            target = target(target.get("$ref").text());
        }
        return target;
    }

    private static Json having(String keyword, String value, Json within) {
        Deque<Json> open = new ArrayDeque<>(List.of(within));
        while (!open.isEmpty()) {
            Json candidate = open.remove();
            if (candidate.get(keyword).isString()
                    && candidate.get(keyword).text().equals(value)) {
                return candidate;
            }
            open.addAll(candidate.values());
        }
        return Json.ABSENT;
    }

    private static Json child(Json parent, String step) {
        if (!parent.isArray() || !step.matches("\\d{1,9}")) {
            return parent.get(step);
        }
        int index = Integer.parseInt(step);
        return index < parent.values().size() ? parent.values().get(index) : Json.ABSENT;
    }

    /** Returns the key that one step of a reference names. */
    static String unescaped(String step) {
        String decoded;
        try {
            decoded = URLDecoder.decode(step.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            decoded = step;
        }
        return decoded.replace("~1", "/").replace("~0", "~");
    }
}
