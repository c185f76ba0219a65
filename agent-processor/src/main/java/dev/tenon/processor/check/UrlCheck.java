package dev.tenon.processor.check;

import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Labels;
import dev.tenon.processor.model.Paths;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import java.util.Set;

/** A read never waits unless it has a destination, and fetching an address tells its owner what is in it. */
public final class UrlCheck {
    private static final Set<String> ADDRESSES = Set.of("java.net.URI", "java.net.URL");

    private UrlCheck() {}

    public static void check(ToolboxModel model, Report report) {
        Definitions definitions = model.definitions();
        if (model.tools().stream()
                .allMatch(tool -> Labels.of(tool, definitions).untrusted().isEmpty())) {
            return;
        }
        Paths unmarked = new Paths(
                definitions,
                property -> property.label() == Property.Label.NONE && isAddress(property.shape(), definitions));
        for (ToolModel tool : model.tools()) {
            if (tool.settings().containsKey("readOnly")) {
                unmarked.among(tool.parameters()).forEach(path -> report.add(tool.site(), Notice.UNMARKED_URL, path));
            }
        }
    }

    private static boolean isAddress(Shape shape, Definitions definitions) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return isAddress(sequence.element(), definitions);
        } else if (core instanceof Shape.Named named) {
            return ADDRESSES.contains(definitions.get(named.key()).type().toString());
        }
        return core instanceof Shape.Simple simple && simple.scalar() == Scalar.URI;
    }
}
