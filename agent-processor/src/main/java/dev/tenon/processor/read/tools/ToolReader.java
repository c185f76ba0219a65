package dev.tenon.processor.read.tools;

import dev.tenon.processor.foreign.Descriptions;
import dev.tenon.processor.foreign.Frameworks;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Javadoc;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Argument;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.read.Declared;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.LabelReader;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.beans.PropertyReader;
import dev.tenon.processor.read.types.ShapeReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.report.Suggestions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Reads one tool's method. */
final class ToolReader {
    private static final Pattern LEGAL_NAME = Pattern.compile("[a-zA-Z_][a-zA-Z0-9_-]{0,63}");
    private static final List<String> SETTINGS = List.of(
            "readOnly", "idempotent", "repeatable", "approval", "finishes", "deferred", "timeoutMillis", "cost");

    private final ShapeReader shapes;
    private final Reading reading;
    private final ContextKeys contextKeys;
    private final ToolMethod method;
    private final ExecutableElement element;
    private final Marks marks;
    private final Site site;
    private final List<String> retiredKeys = new ArrayList<>();

    ToolReader(ShapeReader shapes, ContextKeys contextKeys, ToolMethod method, Site site) {
        this.shapes = shapes;
        this.reading = shapes.reading();
        this.contextKeys = contextKeys;
        this.marks = method.marks(reading.compilation);
        this.method = method;
        this.element = method.element();
        this.site = site;
    }

    @Nullable
    ToolModel read() {
        if (!LEGAL_NAME.matcher(method.name()).matches()) {
            reading.report.add(site, Notice.ILLEGAL_NAME, method.name());
        }
        reading.touch(element, site);
        checkForeign(Marks.of(element), site);
        Javadoc javadoc = javadoc();
        String description = Stream.of(method.tool().text("value"), javadoc.description(), Descriptions.ofMethod(marks))
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("");
        if (description.isBlank()) {
            reading.report.add(site, Notice.NO_DESCRIPTION);
        }
        if (!element.getTypeParameters().isEmpty()) {
            reading.report.add(site, Notice.GENERIC_METHOD);
            return null;
        }
        List<JavaType> types = method.parameterTypes(reading.compilation);
        if (types.stream().anyMatch(type -> type.is("kotlin.coroutines.Continuation"))) {
            reading.report.add(site, Notice.SUSPEND);
            return null;
        }
        List<Argument> arguments = arguments(types, javadoc);
        JavaType returned = reading.compilation.typeOf(element, method.owner());
        ResultReader results = new ResultReader(shapes, site.then(null, "result"));
        ToolModel.Result result = results.read(returned, marks);
        if (marks.has(Known.DESTINATION)) {
            reading.report.add(site, Notice.BAD_DESTINATION, "a tool is no value. Put it on a parameter");
        }
        return new ToolModel(
                method.name(),
                description,
                element.getSimpleName().toString(),
                method.isStatic(),
                arguments,
                result,
                new Declared(element, method.owner()).throwsThrowable(),
                settings(),
                site,
                List.copyOf(retiredKeys),
                isLabelledUntrusted()
                        || new LabelReader(shapes).isWhollyUntrusted(returned, results.wrappers(), result));
    }

    /** On a class of tools, the label holds for all of them. */
    private boolean isLabelledUntrusted() {
        return marks.has(Known.UNTRUSTED)
                || Marks.isOn(method.owner().declaration(), Known.UNTRUSTED)
                || Marks.isOn(method.subject(), Known.UNTRUSTED);
    }

    /** As the javadoc tool does, takes what the method leaves out from the ones that it overrides. */
    private Javadoc javadoc() {
        List<ExecutableElement> chain = method.declarations(reading.compilation).stream()
                .map(Declared::executable)
                .dropWhile(each -> !each.equals(element))
                .toList();
        Javadoc text = reading.notes.javadoc(chain.get(chain.size() - 1));
        for (int i = chain.size() - 2; i >= 0; i--) {
            text = reading.notes.javadoc(chain.get(i), renamed(text, chain.get(i + 1), chain.get(i)));
        }
        return text;
    }

    private Javadoc renamed(Javadoc text, ExecutableElement from, ExecutableElement to) {
        List<String> theirs = reading.notes.parameterNames(from);
        List<String> ours = reading.notes.parameterNames(to);
        Map<String, String> parameters = new LinkedHashMap<>();
        IntStream.range(0, ours.size()).forEach(i -> parameters.put(ours.get(i), text.parameter(theirs.get(i))));
        return new Javadoc(text.description(), parameters);
    }

    private List<Argument> arguments(List<JavaType> types, Javadoc javadoc) {
        List<String> names = reading.notes.parameterNames(element);
        for (String documented : javadoc.parameters().keySet()) {
            if (!names.contains(documented) && reading.compilation.isSource(element)) {
                reading.report.add(site, Notice.STRAY_PARAM_DOC, documented, Suggestions.forName(documented, names));
            }
        }
        PropertyReader reader = new PropertyReader(shapes, true);
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            JavaType type = types.get(i).plus(Descriptions.ofParameter(marks, names.get(i)));
            String key = PropertyReader.key(type.marks(), names.get(i));
            String javaName = names.get(i).isEmpty() ? key : names.get(i);
            Site here = reading.step(
                    site, element.getParameters().get(i), javaName.isEmpty() ? "parameter " + (i + 1) : javaName);
            checkForeign(Marks.of(element.getParameters().get(i)), here);
            if (type.marks().has(Known.UNTRUSTED)) {
                reading.report.add(
                        here,
                        Notice.NOT_HONOURED,
                        "@Untrusted on a tool's parameter",
                        "Put it on the method, or on a property of its result");
            }
            CallerParameter callers = new CallerParameter(shapes, type, javaName, here);
            if (type.is(Known.TOOL_CONTEXT)) {
                arguments.add(new Argument.Context());
            } else if (callers.applies()) {
                arguments.add(callers.read(contextKeys));
                if (callers.wasTheModels()) {
                    retiredKeys.add(key);
                }
            } else if (key.isEmpty()) {
                reading.report.add(here, Notice.LOST_NAME, method);
            } else {
                Supplier<Property> read = () -> reader.read(
                        key, javaName, type, javadoc.parameter(javaName), PropertyReader.Role.PARAMETER, here);
                arguments.add(new Argument.FromModel(shapes.inView(type.marks(), read)));
            }
        }
        return arguments;
    }

    private Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        for (String name : SETTINGS) {
            long number = method.tool().number(name, 0);
            if (number < 0) {
                reading.report.add(site, Notice.BAD_SETTING, name, number);
            } else if (number > 0 || method.tool().flag(name)) {
                settings.put(name, number > 0 ? (Object) number : (Object) true);
            }
        }
        if (settings.containsKey("deferred") && settings.containsKey("finishes")) {
            reading.report.add(site, Notice.DEFERRED_FINISH);
        }
        return settings;
    }

    private void checkForeign(Marks own, Site at) {
        for (Mark mark : own.all()) {
            String rival = Frameworks.rivalOf(mark);
            if (!rival.isEmpty()) {
                reading.report.add(at, Notice.FOREIGN_ANNOTATION, mark.type(), rival, replacementFor(mark));
            }
        }
    }

    private static String replacementFor(Mark rivals) {
        if (rivals.simpleName().endsWith("Tool")) {
            return Known.TOOL;
        }
        return rivals.simpleName().equals("ToolMemoryId") ? Known.FROM_CONTEXT : Known.PARAM;
    }
}
