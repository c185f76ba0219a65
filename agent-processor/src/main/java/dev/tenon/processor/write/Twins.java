package dev.tenon.processor.write;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the types that tools both take and return, and that are written alike both ways. One codec then serves for both. */
final class Twins {
    private final Definitions definitions;
    private final Map<TypeName, String> sentByType = new HashMap<>();
    private final Map<String, Boolean> isAlike = new HashMap<>();

    Twins(Definitions definitions) {
        this.definitions = definitions;
        definitions.byKey().forEach((key, definition) -> {
            if (definition instanceof Definition.Struct && definition.input()) {
                sentByType.putIfAbsent(definition.type(), key);
            }
        });
    }

    /** The key of the definition whose codec also writes this result's type, if there is one. */
    @Nullable
    String of(String key) {
        if (!(definitions.get(key) instanceof Definition.Struct returned) || returned.input()) {
            return null;
        }
        String sent = sentByType.get(returned.type());
        if (sent != null && !isAlike.containsKey(key)) {
            // A result that contains itself is written by rules of its own.
            isAlike.put(
                    key,
                    !definitions.isRecursive(key) && writeAlike(returned, (Definition.Struct) definitions.get(sent)));
        }
        return isAlike.getOrDefault(key, false) ? sent : null;
    }

    private boolean writeAlike(Definition.Struct returned, Definition.Struct sent) {
        return returned.members().size() == sent.members().size()
                && !returned.comparesWithNew()
                && IntStream.range(0, sent.members().size())
                        .allMatch(i -> writeAlike(
                                returned.members().get(i), sent.members().get(i)));
    }

    private boolean writeAlike(Definition.Member returned, Definition.Member sent) {
        Property property = returned.property();
        boolean isPlain = !returned.mayBeUnloaded()
                && property.label() == Property.Label.NONE
                && !property.isUnwrapped()
                && !sent.property().isUnwrapped();
        return isPlain
                && property.key().equals(sent.property().key())
                && Objects.equals(returned.getter(), sent.getter())
                && writeAlike(property.shape(), sent.property().shape());
    }

    private boolean writeAlike(Shape returned, Shape sent) {
        if (sent instanceof Shape.Checked checked) {
            return writeAlike(returned, checked.inner());
        } else if (returned instanceof Shape.Sequence list && sent instanceof Shape.Sequence sentList) {
            return list.unique() == sentList.unique() && writeAlike(list.element(), sentList.element());
        } else if (returned instanceof Shape.Named type && sent instanceof Shape.Named sentType) {
            return type.key().equals(sentType.key()) || sentType.key().equals(of(type.key()));
        }
        return returned instanceof Shape.Simple simple
                && sent instanceof Shape.Simple sentSimple
                && simple.pattern() == null
                && sentSimple.pattern() == null
                && simple.scalar() == sentSimple.scalar();
    }
}
