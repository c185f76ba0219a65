package dev.tenon.processor.write;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Hands out legal Java names, each once. A name that is taken or illegal gets a trailing underscore. */
final class Scope {
    private final Set<String> taken = new HashSet<>();
    private final Predicate<String> reservedOutside;
    private final boolean ignoresCase;

    Scope(Predicate<String> reservedOutside, String... reserved) {
        this(reservedOutside, false);
        taken.addAll(List.of(reserved));
    }

    private Scope(Predicate<String> reservedOutside, boolean ignoresCase) {
        this.reservedOutside = reservedOutside;
        this.ignoresCase = ignoresCase;
    }

    /** For classes, whose files must differ on a file system that ignores case. */
    static Scope ofClasses(Set<String> reserved) {
        return new Scope(reserved::contains, true);
    }

    String claim(String wanted) {
        StringBuilder legal = new StringBuilder();
        wanted.codePoints()
                .forEach(c -> legal.appendCodePoint(
                        Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c) ? c : '_'));
        if (legal.isEmpty() || !Character.isJavaIdentifierStart(legal.codePointAt(0))) {
            legal.insert(0, '_');
        }
        String name = legal.toString();
        while (SourceVersion.isKeyword(name)
                || reservedOutside.test(name)
                || !taken.add(ignoresCase ? name.toLowerCase(Locale.ROOT) : name)) {
            name += "_";
        }
        return name;
    }

    /** For createTicket, create_ticket and create-ticket, CREATE_TICKET. */
    static String constantCase(String name) {
        return name.replace('-', '_')
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_")
                .toUpperCase(Locale.ROOT);
    }

    /** For the same, CreateTicket. */
    static String typeCase(String name) {
        return Stream.of(name.split("[_-]", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(joining());
    }
}
