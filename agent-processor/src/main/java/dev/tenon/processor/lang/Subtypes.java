package dev.tenon.processor.lang;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Which of some classes, and of those nested in them, lie below which. It is good for one round. */
final class Subtypes {
    private final Map<String, List<TypeElement>> bySupertype = new HashMap<>();

    Subtypes(List<TypeElement> topLevel) {
        topLevel.forEach(this::add);
    }

    List<TypeElement> of(TypeElement type) {
        return bySupertype.getOrDefault(type.getQualifiedName().toString(), List.of());
    }

    private void add(TypeElement type) {
        Set<String> supertypes = new HashSet<>();
        collect(type, supertypes);
        supertypes.forEach(name ->
                bySupertype.computeIfAbsent(name, unused -> new ArrayList<>()).add(type));
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::add);
    }

    private static void collect(TypeElement type, Set<String> supertypes) {
        List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
        parents.add(type.getSuperclass());
        for (TypeMirror parent : parents) {
            if (parent.getKind() == TypeKind.DECLARED) {
                TypeElement element = (TypeElement) ((DeclaredType) parent).asElement();
                if (supertypes.add(element.getQualifiedName().toString())) {
                    collect(element, supertypes);
                }
            }
        }
    }
}
