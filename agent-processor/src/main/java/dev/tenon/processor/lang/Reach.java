package dev.tenon.processor.lang;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Finds an annotation anywhere in a type: on a class or member that it leads to by fields, getters, supertypes or subtypes. */
public final class Reach {
    private final Compilation compilation;
    private final String annotation;
    private final Set<TypeElement> knownToLackIt = new HashSet<>();

    public Reach(Compilation compilation, String annotation) {
        this.compilation = compilation;
        this.annotation = annotation;
    }

    public boolean isIn(JavaType type) {
        TypeElement element = type.element();
        if (element != null) {
            Set<TypeElement> seen = new HashSet<>();
            if (isInClass(element, seen)) {
                return true;
            }
            knownToLackIt.addAll(seen);
        }
        return type.parts().stream().anyMatch(this::isIn);
    }

    /** Whether the class itself has it, or one of its own properties. */
    public boolean isOn(TypeElement type) {
        return Marks.isOn(type, annotation)
                || type.getEnclosedElements().stream().anyMatch(this::isOnMember);
    }

    private boolean isInClass(TypeElement start, Set<TypeElement> seen) {
        Deque<TypeElement> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            TypeElement type = open.remove();
            if (isOfPlatform(type) || knownToLackIt.contains(type) || !seen.add(type)) {
                continue;
            }
            if (isOn(type)) {
                return true;
            }
            open.addAll(compilation.subtypesOf(type));
            typesOf(type).forEach(mirror -> addClasses(mirror, open));
        }
        return false;
    }

    private static boolean isOfPlatform(TypeElement type) {
        String name = type.getQualifiedName().toString();
        return name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("dev.tenon.tool.");
    }

    private boolean isOnMember(Element member) {
        if (member instanceof ExecutableElement method && !holdsValue(method)) {
            boolean takesProperties = method.getKind() == ElementKind.CONSTRUCTOR
                    || method.getParameters().size() == 1;
            return takesProperties
                    && method.getParameters().stream().anyMatch(parameter -> Marks.isOn(parameter, annotation));
        }
        return holdsValue(member) && Marks.isOn(member, annotation);
    }

    private static boolean holdsValue(Element member) {
        boolean isGetter = member.getKind() == ElementKind.METHOD
                && ((ExecutableElement) member).getParameters().isEmpty();
        return (isGetter || member.getKind() == ElementKind.FIELD)
                && !member.getModifiers().contains(Modifier.STATIC);
    }

    private static List<TypeMirror> typesOf(TypeElement type) {
        List<TypeMirror> types = new ArrayList<>(type.getInterfaces());
        types.add(type.getSuperclass());
        types.addAll(type.getPermittedSubclasses());
        for (Element member : type.getEnclosedElements()) {
            if (holdsValue(member)) {
                types.add(member instanceof ExecutableElement getter ? getter.getReturnType() : member.asType());
            }
        }
        return types;
    }

    private static void addClasses(TypeMirror mirror, Deque<TypeElement> classes) {
        if (mirror.getKind() == TypeKind.DECLARED) {
            DeclaredType declared = (DeclaredType) mirror;
            classes.add((TypeElement) declared.asElement());
            declared.getTypeArguments().forEach(argument -> addClasses(argument, classes));
        } else if (mirror.getKind() == TypeKind.ARRAY) {
            addClasses(((ArrayType) mirror).getComponentType(), classes);
        } else if (mirror.getKind() == TypeKind.WILDCARD && ((WildcardType) mirror).getExtendsBound() != null) {
            addClasses(((WildcardType) mirror).getExtendsBound(), classes);
        }
    }
}
