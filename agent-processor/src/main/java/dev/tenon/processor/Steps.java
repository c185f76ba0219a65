package dev.tenon.processor;

import dev.tenon.processor.check.DefaultCheck;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.SourceNotes;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.model.ToolsetModel;
import dev.tenon.processor.read.Converters;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.ToolboxReader;
import dev.tenon.processor.read.ToolsetReader;
import dev.tenon.processor.report.Message;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.schema.SchemaWriter;
import dev.tenon.processor.write.ToolboxWriter;
import dev.tenon.processor.write.ToolsetWriter;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What the processor does with a class, for each reason that it has to look at one: read, check, write. */
final class Steps {
    private final Compilation compilation;
    private final Outputs outputs;
    private final Set<String> converterClasses = new TreeSet<>();

    Steps(Compilation compilation, Outputs outputs) {
        this.compilation = compilation;
        this.outputs = outputs;
    }

    void noteConverters(String className) {
        converterClasses.add(className);
    }

    void converters(TypeElement type, Report report) {
        Converters.check(compilation, type, report);
    }

    void toolbox(TypeElement type, boolean mayWait, Report report) {
        if (ToolsetReader.applies(type)) {
            toolset(reading(type, mayWait, report), report);
            return;
        }
        Report found = new Report();
        Reading reading = reading(type, mayWait, found);
        ToolboxModel model = ToolboxReader.read(reading);
        // A generic base class has no toolbox of its own. Its subclasses bind the variables, and get the tools.
        boolean isBase = found.has(Message.GENERIC_CLASS)
                && !type.getModifiers().contains(Modifier.FINAL)
                && !Marks.isOn(type, Known.TOOLSET);
        report.addAll(found, message -> !isBase || message != Message.GENERIC_CLASS);
        if (found.errors() == 0) {
            checkDefaults(reading, model.definitions(), report);
            model.tools().forEach(tool -> checkSchema(model, tool, report));
        }
        if (report.errors() > 0) {
            return;
        }
        outputs.resource(SourceNotes.path(type), reading.notes().toJson(), reading.site(), report);
        if (!isBase) {
            outputs.source(ToolboxWriter.write(model), reading.site(), report);
        }
    }

    private void toolset(Reading reading, Report report) {
        ToolsetModel model = ToolsetReader.read(reading);
        if (report.errors() == 0) {
            outputs.source(ToolsetWriter.write(model), reading.site(), report);
        }
    }

    private Reading reading(TypeElement type, boolean mayWait, Report report) {
        return new Reading(compilation, type, converterClasses, mayWait, report);
    }

    private static void checkDefaults(Reading reading, Definitions definitions, Report report) {
        reading.defaults().forEach(each -> DefaultCheck.check(each.property(), definitions, each.site(), report));
    }

    private static void checkSchema(ToolboxModel model, ToolModel tool, Report report) {
        SchemaWriter writer = new SchemaWriter(model.definitions(), false);
        writer.ofParameters(tool.parameters());
        if (writer.overflowed()) {
            report.add(
                    tool.site(),
                    Message.TOO_LARGE,
                    "its schema has over 100,000 values",
                    "Give the tool smaller parameters");
        }
    }
}
