package dev.tenon.processor.lang;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Puts constants in place of the value tags in one element's comment. */
final class ValueTags {
    private static final Pattern TAG = Pattern.compile("\\{@value(?:\\s+(?:([\\w.]*)#)?(\\w+))?\\s*}");
    private static final Pattern MARKUP = Pattern.compile("[&<{}@]");

    private final Compilation compilation;
    private final Element element;

    ValueTags(Compilation compilation, Element element) {
        this.compilation = compilation;
        this.element = element;
    }

    String resolve(String comment) {
        return TAG.matcher(comment)
                .replaceAll(tag -> Matcher.quoteReplacement(field(tag)
                        .map(VariableElement::getConstantValue)
                        .map(ValueTags::text)
                        .orElse(tag.group())));
    }

    private static String text(Object value) {
        return MARKUP.matcher(value instanceof String ? "\"" + value + "\"" : value.toString())
                .replaceAll(markup -> "&#" + (int) markup.group().charAt(0) + ";");
    }

    private Optional<VariableElement> field(MatchResult tag) {
        String className = tag.group(1);
        String name = tag.group(2);
        if (name == null) {
            return element instanceof VariableElement own ? Optional.of(own) : Optional.empty();
        }
        return (className == null || className.isEmpty() ? enclosing() : named(className))
                .flatMap(type -> ElementFilter.fieldsIn(compilation.elements().getAllMembers(type)).stream())
                .filter(field -> field.getSimpleName().contentEquals(name))
                .findFirst();
    }

    private Stream<TypeElement> enclosing() {
        return Stream.<Element>iterate(
                        Compilation.owner(element), TypeElement.class::isInstance, Element::getEnclosingElement)
                .map(TypeElement.class::cast);
    }

    /** A processor cannot see imports, so a class of another package is found only by its full name. */
    private Stream<TypeElement> named(String className) {
        String home = compilation.elements().getPackageOf(element).getQualifiedName() + ".";
        return Stream.concat(enclosing().map(type -> type.getQualifiedName() + "."), Stream.of(home, "", "java.lang."))
                .map(prefix -> compilation.find(prefix + className, element))
                .filter(Objects::nonNull);
    }
}
