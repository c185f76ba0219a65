package dev.tenon.processor.read.beans;

import dev.tenon.processor.foreign.Jackson;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.read.Declared;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Which members Jackson finds by their access alone, as a class's {@code @JsonAutoDetect} has it. */
final class Detection {
    private final Mark settings;

    Detection(Marks classMarks) {
        this.settings = classMarks.find(Jackson.AUTO_DETECT).orElse(new Mark(Jackson.AUTO_DETECT, Map.of()));
    }

    boolean findsField(Declared field) {
        return !field.is(Modifier.TRANSIENT) && admits("fieldVisibility", "PUBLIC_ONLY", field);
    }

    boolean findsGetter(Declared getter, boolean startsWithIs) {
        return admits(startsWithIs ? "isGetterVisibility" : "getterVisibility", "PUBLIC_ONLY", getter);
    }

    boolean findsSetter(Declared setter) {
        return admits("setterVisibility", "ANY", setter);
    }

    /** Whether accessors that Jackson does not know of may count too. */
    boolean findsAccessors() {
        return !settings.text("getterVisibility").equals("NONE");
    }

    private boolean admits(String attribute, String usual, Declared member) {
        String level = settings.text(attribute);
        return switch (level.isEmpty() || level.equals("DEFAULT") ? usual : level) {
            case "ANY" -> true;
            case "NON_PRIVATE" -> !member.is(Modifier.PRIVATE);
            case "PROTECTED_AND_PUBLIC" -> member.is(Modifier.PUBLIC) || member.is(Modifier.PROTECTED);
            case "PUBLIC_ONLY" -> member.is(Modifier.PUBLIC);
            default -> false;
        };
    }
}
