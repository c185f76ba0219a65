package dev.tenon.processor.read;

import com.palantir.javapoet.TypeName;
import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.lang.Javadoc;
import dev.tenon.processor.lang.Mark;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.read.TypeFacts.Declared;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.report.Suggestions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Reads one tool's method. */
final class ToolReader {
    private static final Pattern LEGAL_NAME = Pattern.compile("[a-zA-Z_][a-zA-Z0-9_-]{0,63}");
    private static final List<String> SETTINGS =
            List.of("readOnly", "idempotent", "repeatable", "approval", "finishes", "timeoutMillis", "cost");

    private final Reading reading;
    private final ToolMethod method;
    private final ExecutableElement element;
    private final Site site;

    ToolReader(Reading reading, ToolMethod method, Site site) {
        this.reading = reading;
        this.method = method;
        this.element = method.element();
        this.site = site;
    }

    @Nullable
    ToolModel read() {
        if (!LEGAL_NAME.matcher(method.name()).matches()) {
            reading.report.add(site, Message.ILLEGAL_NAME, method.name());
        }
        reading.touch(element, site);
        checkForeign(Marks.of(element), site);
        Javadoc javadoc = javadoc();
        String description = method.tool().text("value").isBlank()
                ? javadoc.description()
                : method.tool().text("value");
        if (description.isBlank()) {
            reading.report.add(site, Message.NO_DESCRIPTION);
        }
        if (!element.getTypeParameters().isEmpty()) {
            reading.report.add(site, Message.GENERIC_METHOD);
            return null;
        }
        List<JavaType> types = method.parameterTypes(reading.compilation);
        if (types.stream().anyMatch(type -> type.is("kotlin.coroutines.Continuation"))) {
            reading.report.add(site, Message.SUSPEND);
            return null;
        }
        Set<Integer> contexts = IntStream.range(0, types.size())
                .filter(i -> types.get(i).is(Known.TOOL_CONTEXT))
                .boxed()
                .collect(Collectors.toSet());
        return new ToolModel(
                method.name(),
                description,
                element.getSimpleName().toString(),
                method.isStatic(),
                parameters(types, javadoc),
                contexts,
                result(),
                new Declared(element, method.owner()).throwsThrowable(),
                settings(),
                site,
                List.of());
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

    private List<Property> parameters(List<JavaType> types, Javadoc javadoc) {
        List<String> names = reading.notes.parameterNames(element);
        for (String documented : javadoc.parameters().keySet()) {
            if (!names.contains(documented) && reading.compilation.isSource(element)) {
                reading.report.add(site, Message.STRAY_PARAM_DOC, documented, Suggestions.forName(documented, names));
            }
        }
        PropertyReader reader = new PropertyReader(reading, true);
        List<Property> parameters = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            JavaType type = types.get(i);
            String key = PropertyReader.key(type.marks(), names.get(i));
            String javaName = names.get(i).isEmpty() ? key : names.get(i);
            Site here = reading.step(
                    site, element.getParameters().get(i), javaName.isEmpty() ? "parameter " + (i + 1) : javaName);
            checkForeign(Marks.of(element.getParameters().get(i)), here);
            if (type.is(Known.TOOL_CONTEXT)) {
                continue;
            }
            if (key.isEmpty()) {
                reading.report.add(here, Message.LOST_NAME, method);
            } else {
                parameters.add(reader.read(key, javaName, type, javadoc.parameter(javaName), false, here));
            }
        }
        return parameters;
    }

    private ToolModel.Result result() {
        Site here = site.then(null, "result");
        JavaType type = reading.compilation.typeOf(element, method.owner());
        reading.constraints(type, here).warnOfAll(type.marks(), "Only arguments are validated, so remove it");
        JavaType stage = type.asSuper("java.util.concurrent.CompletionStage")
                .filter(each -> !each.isRaw())
                .orElse(null);
        JavaType value = stage == null ? type : stage.part(0).bound();
        if (value.name().equals(TypeName.VOID) || value.is("java.lang.Void") || value.is("kotlin.Unit")) {
            return new ToolModel.Result(ToolModel.Form.NOTHING, stage != null, null);
        } else if (value.is("java.lang.String")) {
            return new ToolModel.Result(ToolModel.Form.TEXT, stage != null, null);
        } else if (value.is("java.util.Optional")
                && !value.isRaw()
                && value.part(0).bound().is("java.lang.String")) {
            return new ToolModel.Result(ToolModel.Form.OPTIONAL_TEXT, stage != null, null);
        }
        return new ToolModel.Result(ToolModel.Form.JSON, stage != null, reading.shapes.read(value, false, here));
    }

    private Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        for (String name : SETTINGS) {
            long number = method.tool().number(name, 0);
            if (number < 0) {
                reading.report.add(site, Message.BAD_SETTING, name, number);
            } else if (number > 0 || method.tool().flag(name)) {
                settings.put(name, number > 0 ? (Object) number : (Object) true);
            }
        }
        return settings;
    }

    private void checkForeign(Marks marks, Site at) {
        for (Mark mark : marks.all()) {
            String owner = mark.type().startsWith("dev.langchain4j.")
                    ? "LangChain4j"
                    : mark.type().startsWith("org.springframework.ai.") ? "Spring AI" : "";
            if (!owner.isEmpty()) {
                String ours = mark.simpleName().endsWith("Tool")
                        ? Known.TOOL
                        : mark.simpleName().equals("ToolMemoryId")
                                ? Known.TOOL + " on the method and a ToolContext parameter"
                                : Known.PARAM;
                reading.report.add(at, Message.FOREIGN_ANNOTATION, mark.type(), owner, ours);
            }
        }
    }
}
