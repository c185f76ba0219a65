package dev.tenon.processor.lang;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import dev.tenon.processor.json.JsonParser;
import dev.tenon.processor.json.JsonText;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Javadoc and parameter names, which class files lose. All that is looked up for a class with tools is written beside
 * it, so that a subclass in another module, or a partial rebuild, gets the same text as a clean build.
 */
public final class SourceNotes {
    private static final Pattern INVENTED_NAME = Pattern.compile("arg\\d+");
    private static final String MARKDOWN = " markdown";

    private final Compilation compilation;
    private final Map<String, Object> earlier = new HashMap<>();
    private final Map<String, Object> used = new TreeMap<>();

    public SourceNotes(Compilation compilation, JavaType type) {
        this.compilation = compilation;
        for (JavaType each : type.hierarchy()) {
            compilation
                    .resourceBeside(each.declaration(), path(each.declaration()))
                    .ifPresent(this::load);
        }
    }

    /** In the class's own package: in a jar, javac finds no file in a folder such as META-INF. */
    public static String path(TypeElement type) {
        return ClassName.get(type).reflectionName().replace('.', '/') + ".tenon.json";
    }

    private void load(byte[] json) {
        try {
            JsonText.asObject(JsonText.asObject(JsonParser.parse(new String(json, UTF_8)))
                            .get("notes"))
                    .forEach(earlier::putIfAbsent);
        } catch (IllegalArgumentException ignored) {
            // Damaged notes are as good as none: whatever was needed from them is then reported as missing.
        }
    }

    public String toJson() {
        return JsonText.pretty(JsonText.object("format", 1, "notes", used));
    }

    public Javadoc javadoc(Element element) {
        return javadoc(element, Javadoc.NONE);
    }

    /** With the text of a method that this one overrides, whose parameters go by this one's names. */
    public Javadoc javadoc(Element element, Javadoc inherited) {
        String comment = compilation.elements().getDocComment(element);
        String key = key(element);
        boolean isMarkdown;
        if (comment != null) {
            // Unlike javac, ecj leaves the line ends as the file has them.
            comment = comment.replaceAll("\\r\\n?", "\n");
            isMarkdown = isMarkdown(element);
            ValueTags values = new ValueTags(compilation, element);
            comment = isMarkdown
                    ? Markdown.outsideCode(Markdown.withoutMargin(comment), values::resolve)
                    : values.resolve(comment);
        } else if (!compilation.isSource(element) && earlier.get(key) instanceof String noted) {
            comment = noted;
            isMarkdown = earlier.containsKey(key + MARKDOWN);
        } else {
            return inherited;
        }
        used.put(key, comment);
        if (isMarkdown) {
            used.put(key + MARKDOWN, true);
        }
        return Javadoc.parse(comment, isMarkdown, inherited);
    }

    /** By reflection, since both Markdown comments and the method that tells of them came with Java 23. */
    private boolean isMarkdown(Element element) {
        try {
            Object kind = Elements.class
                    .getMethod("getDocCommentKind", Element.class)
                    .invoke(compilation.elements(), element);
            return String.valueOf(kind).equals("END_OF_LINE");
        } catch (ReflectiveOperationException olderJava) {
            return false;
        }
    }

    /** The names of a method's parameters. One that is lost is empty. */
    public List<String> parameterNames(ExecutableElement method) {
        String key = key(method) + " names";
        List<String> names = method.getParameters().stream()
                .map(parameter -> parameter.getSimpleName().toString())
                .toList();
        if (!compilation.isSource(method)) {
            List<Object> noted = JsonText.asList(earlier.get(key));
            boolean lost = names.stream().allMatch(INVENTED_NAME.asMatchPredicate());
            if (lost && noted.size() != names.size()) {
                return Collections.nCopies(names.size(), "");
            }
            names = lost ? noted.stream().map(String::valueOf).toList() : names;
        }
        used.put(key, names);
        return names;
    }

    private String key(Element element) {
        String owner = Compilation.owner(element).getQualifiedName().toString();
        return element instanceof TypeElement ? owner : owner + "#" + compilation.signature(element);
    }
}
