package dev.tenon.processor.check;

import dev.tenon.processor.model.Definition;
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
import java.util.function.Predicate;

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
        warn(model, report, shape -> isAddress(shape, definitions), "Mark it @Destination");
        warn(
                model,
                report,
                shape -> mapsAddresses(shape, definitions),
                "A map cannot be a @Destination, so put each address in a record and mark it there");
    }

    private static void warn(ToolboxModel model, Report report, Predicate<Shape> isWanted, String fix) {
        Paths unmarked = new Paths(
                model.definitions(),
                property -> property.label() == Property.Label.NONE && isWanted.test(property.shape()));
        for (ToolModel tool : model.tools()) {
            if (tool.settings().containsKey("readOnly")) {
                unmarked.among(tool.parameters())
                        .forEach(path -> report.add(tool.site(), Notice.UNMARKED_URL, path, fix));
            }
        }
    }

    private static boolean mapsAddresses(Shape shape, Definitions definitions) {
        Shape core = shape.core();
        if (core instanceof Shape.Sequence sequence) {
            return mapsAddresses(sequence.element(), definitions);
        } else if (core instanceof Shape.Named named) {
            // A map of another class, such as a TreeMap, is converted from a plain one.
            return definitions.get(named.key()) instanceof Definition.Converted converted
                    && !definitions.isRecursive(named.key())
                    && mapsAddresses(converted.wire(), definitions);
        }
        return core instanceof Shape.Dictionary map
                && (isAddress(map.key(), definitions)
                        || isAddress(map.value(), definitions)
                        || mapsAddresses(map.value(), definitions));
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
