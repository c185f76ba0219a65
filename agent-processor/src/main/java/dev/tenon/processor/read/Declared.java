package dev.tenon.processor.read;

import dev.tenon.processor.lang.JavaType;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** A field, constructor or method, with the class that declares it. */
public record Declared(Element element, JavaType owner) {
    public String name() {
        return element.getSimpleName().toString();
    }

    public boolean is(Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    public boolean is(ElementKind kind) {
        return element.getKind() == kind;
    }

    public ExecutableElement executable() {
        return (ExecutableElement) element;
    }

    public int arity() {
        return element instanceof ExecutableElement method
                ? method.getParameters().size()
                : -1;
    }

    /** Whether it declares more than {@code throws Exception} covers. */
    public boolean throwsThrowable() {
        return throwsOtherThan("java.lang.Exception");
    }

    public boolean throwsOtherThan(String className) {
        return element instanceof ExecutableElement method
                && method.getThrownTypes().stream()
                        .anyMatch(thrown -> !(thrown instanceof DeclaredType declared)
                                || JavaType.of((TypeElement) declared.asElement())
                                        .asSuper(className)
                                        .isEmpty());
    }

    /** What follows {@code value.} to read it. */
    public String accessor() {
        return name() + (element instanceof ExecutableElement ? "()" : "");
    }
}
