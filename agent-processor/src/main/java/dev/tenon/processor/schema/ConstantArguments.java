package dev.tenon.processor.schema;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.Trees;
import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.TypeNames;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** The arguments of an enum's constants as written, which are the nearest that a compiler gets to a {@code @JsonValue}. */
public final class ConstantArguments {
    private final ProcessingEnvironment environment;

    public ConstantArguments(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    /** By constant. Each is a list, or JSON's null unless javac has the enum's source. */
    Map<String, Object> of(Definition.Enumeration enumeration) {
        Map<String, Object> arguments = JsonText.object();
        enumeration.constants().forEach(constant -> arguments.put(constant.javaName(), JsonText.NULL));
        TypeElement type = environment
                .getElementUtils()
                .getTypeElement(TypeNames.raw(enumeration.type()).canonicalName());
        if (type != null && ModuleLayer.boot().findModule("jdk.compiler").isPresent()) {
            type.getEnclosedElements().stream()
                    .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                    .forEach(constant ->
                            arguments.put(constant.getSimpleName().toString(), Javac.arguments(environment, constant)));
        }
        return arguments;
    }

    /** A class of its own, so that the processor loads on a runtime without javac. */
    private static final class Javac {
        static Object arguments(ProcessingEnvironment environment, Element constant) {
            Trees trees;
            try {
                trees = Trees.instance(environment);
            } catch (IllegalArgumentException notJavac) {
                return JsonText.NULL;
            }
            if (trees.getTree(constant) instanceof VariableTree variable
                    && variable.getInitializer() instanceof NewClassTree creation) {
                // Versions of javac print a literal differently, so its value is taken.
                return creation.getArguments().stream()
                        .map(each -> String.valueOf(each instanceof LiteralTree literal ? literal.getValue() : each))
                        .toList();
            }
            return JsonText.NULL;
        }
    }
}
