package dev.tenon.processor.read.tools;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.types.ShapeReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads all the tools of a class. */
public final class ToolboxReader {
    // The dispatch must fit one JVM method of 64 kB.
    private static final int MAX_TOOLS = 1200;

    private ToolboxReader() {}

    public static ToolboxModel read(Reading reading) {
        TypeElement subject = reading.subject;
        reading.touch(subject, reading.site());
        List<ToolMethod> methods = ToolMethod.of(reading.compilation, subject);
        if (methods.isEmpty()) {
            reading.report.add(
                    reading.site(),
                    Notice.BAD_TOOLSET,
                    "it neither declares nor inherits a tool. Put @Tool on a method, or list classes in @Toolset");
        } else if (methods.size() > MAX_TOOLS) {
            reading.report.add(
                    reading.site(),
                    Notice.TOO_LARGE,
                    "it has " + methods.size() + " tools, and the limit is " + MAX_TOOLS,
                    "Split the class, and join the parts with @Toolset");
        }
        methods.stream().map(method -> method.owner().declaration()).distinct().forEach(owner -> {
            if (reading.compilation.mayHideNullness(owner)) {
                reading.report.add(reading.site(), Notice.LOST_NULLNESS, owner.getQualifiedName());
            }
        });
        ShapeReader shapes = new ShapeReader(reading);
        ContextKeys contextKeys = new ContextKeys(reading.report);
        List<ToolModel> tools = new ArrayList<>();
        Map<String, ToolMethod> byName = new HashMap<>();
        for (ToolMethod method : methods) {
            Element anchor = reading.compilation.isSource(method.element()) ? method.element() : subject;
            Site site = Site.of(anchor, method.name());
            ToolMethod other = byName.putIfAbsent(method.name(), method);
            if (other != null) {
                reading.report.add(site, Notice.DUPLICATE_NAME, method.name(), other, "@Tool(name = ...)");
            }
            Optional.ofNullable(new ToolReader(shapes, contextKeys, method, site).read())
                    .ifPresent(tools::add);
        }
        return new ToolboxModel(reading.home(), JavaType.of(subject).reifiable(), tools, shapes.definitions());
    }
}
