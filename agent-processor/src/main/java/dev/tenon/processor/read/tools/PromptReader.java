package dev.tenon.processor.read.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.NotYet;
import dev.tenon.processor.lang.SourceNotes;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;

/** Reads the texts that {@code @Prompt} marks in a class, with the tools that each may name. */
public final class PromptReader {
    /** The map gives each tool's keys. */
    public record Marked(String text, Map<String, List<String>> tools, Site site) {}

    private final Compilation compilation;
    private final Report report;
    private final boolean mayWait;

    public PromptReader(Compilation compilation, Report report, boolean mayWait) {
        this.compilation = compilation;
        this.report = report;
        this.mayWait = mayWait;
    }

    public List<Marked> read(TypeElement type) {
        List<Marked> prompts = new ArrayList<>();
        Stream.concat(Stream.of(type), ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
                .filter(element -> Marks.isOn(element, Known.PROMPT))
                .forEach(element -> {
                    Mark mark = Marks.of(element).find(Known.PROMPT).orElseThrow();
                    Site site = Site.of(element, element.getSimpleName().toString());
                    int errors = report.errors();
                    Map<String, List<String>> tools = tools(mark, type, site);
                    String text = mark.text("resource").isEmpty()
                            ? constant(element, site)
                            : resource(type, mark.text("resource"), site);
                    if (report.errors() == errors) {
                        prompts.add(new Marked(text, tools, site));
                    }
                });
        return prompts;
    }

    private Map<String, List<String>> tools(Mark mark, TypeElement from, Site site) {
        Map<String, List<String>> tools = new LinkedHashMap<>();
        for (String name : mark.list("value", String.class)) {
            TypeElement listed = compilation.find(name, from);
            boolean any = false;
            for (TypeElement leaf :
                    listed == null ? List.<TypeElement>of() : ToolsetReader.leaves(compilation, listed)) {
                SourceNotes notes = new SourceNotes(compilation, JavaType.of(leaf));
                for (ToolMethod method : ToolMethod.of(compilation, leaf)) {
                    tools.put(method.name(), method.keys(compilation, notes));
                    any = true;
                }
            }
            if (!any) {
                report.add(
                        site, Notice.BAD_PROMPT, name + " has no tools. List the classes that have the @Tool methods");
            }
        }
        return tools;
    }

    private String constant(Element element, Site site) {
        Object value = element instanceof VariableElement field ? field.getConstantValue() : null;
        if (mayWait
                && element instanceof VariableElement
                && (value == null || value.toString().contains("<error>"))) {
            // The text may include the name constants of a toolbox that is yet to be generated.
            throw new NotYet("the value of " + element.getSimpleName());
        }
        if (!(value instanceof String text)) {
            report.add(
                    site,
                    Notice.BAD_PROMPT,
                    "the compiler cannot see this text. Make it a final String with a constant value, or name a file with resource = ...");
            return "";
        }
        return text;
    }

    private String resource(TypeElement type, String name, Site site) {
        String path = name.replaceFirst("^/", "");
        byte[] bytes = compilation
                .resourceBeside(type, path)
                .or(() -> compilation.read(StandardLocation.SOURCE_PATH, "", path))
                .orElse(null);
        if (bytes == null) {
            report.add(
                    site,
                    Notice.BAD_PROMPT,
                    "there is no resource " + path
                            + ". Give its path from the root of the resources; with Gradle, also put them on options.sourcepath");
            return "";
        }
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            if (text.indexOf('\0') < 0) {
                return text;
            }
        } catch (CharacterCodingException ignored) {
            // Reported below, like UTF-16 without a byte order mark.
        }
        report.add(site, Notice.BAD_PROMPT, "the resource " + path + " is not UTF-8. Save it in that encoding");
        return "";
    }
}
