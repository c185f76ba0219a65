package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Validation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Snippet;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.TypeFacts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The getters with {@code @AssertTrue} or {@code @AssertFalse}, which state a rule about a whole object. */
final class Assertions {
    private static final Pattern GETTER = Pattern.compile("(?:is|has|get)(\\p{L}.*)");

    private final TypeFacts facts;
    private final Set<Definition.Check> checks = new LinkedHashSet<>();

    Assertions(TypeFacts facts) {
        this.facts = facts;
    }

    List<Definition.Check> checks() {
        return List.copyOf(checks);
    }

    /** Takes the assertions that generated code can check, and returns the method's type with the annotations left. */
    JavaType take(Declared method, JavaType type) {
        Matcher getter = GETTER.matcher(method.name());
        if (!getter.matches()
                || !type.className().equals("java.lang.Boolean")
                || !facts.reading.canReach(method.element())) {
            return type;
        }
        for (Mark mark : type.marks().filter(Assertions::isAssertion).all()) {
            facts.reading.touch(method.element(), facts.site);
            boolean wanted = Validation.kind(mark.type()).orElseThrow() == Validation.Kind.TRUE;
            checks.add(new Definition.Check(
                    holds(method, type, wanted), problem(mark, Slots.decapitalize(getter.group(1)), wanted)));
        }
        return type.withMarks(type.marks().filter(mark -> !isAssertion(mark)));
    }

    private static boolean isAssertion(Mark mark) {
        return Validation.DEFAULT_GROUP.containsAll(mark.list("groups", String.class))
                && Validation.kind(mark.type())
                        .filter(kind -> kind == Validation.Kind.TRUE || kind == Validation.Kind.FALSE)
                        .isPresent();
    }

    /** To Bean Validation, null passes. */
    private static Snippet holds(Declared method, JavaType type, boolean wanted) {
        String value = "{}." + method.accessor().replace("$", "$$");
        if (type.isPrimitive()) {
            return Snippet.parse(wanted ? value : "!" + value);
        }
        return Snippet.parse("!{java.lang.Boolean}." + (wanted ? "FALSE" : "TRUE") + ".equals(" + value + ")");
    }

    /** A message in braces is a key of a resource bundle, and says nothing. */
    private static String problem(Mark mark, String name, boolean wanted) {
        String message = mark.text("message");
        String rule = "its values together must make " + name + " " + wanted;
        return message.isEmpty() || message.contains("{") ? rule : rule + ": " + message;
    }
}
