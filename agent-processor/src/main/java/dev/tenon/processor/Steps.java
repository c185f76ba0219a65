package dev.tenon.processor;

import dev.tenon.processor.check.DefaultCheck;
import dev.tenon.processor.check.PromptCheck;
import dev.tenon.processor.check.ProviderCheck;
import dev.tenon.processor.check.UrlCheck;
import dev.tenon.processor.contract.ContractGate;
import dev.tenon.processor.contract.Manifest;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.lang.Marks;
import dev.tenon.processor.lang.SourceNotes;
import dev.tenon.processor.model.AnswerModel;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import dev.tenon.processor.model.ToolsetModel;
import dev.tenon.processor.read.Known;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.tools.AnswerReader;
import dev.tenon.processor.read.tools.PromptReader;
import dev.tenon.processor.read.tools.ToolboxReader;
import dev.tenon.processor.read.tools.ToolsetReader;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.schema.ConstantArguments;
import dev.tenon.processor.schema.SchemaWriter;
import dev.tenon.processor.write.AnswerWriter;
import dev.tenon.processor.write.ToolboxWriter;
import dev.tenon.processor.write.ToolsetWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What the processor does with a class, for each reason that it has to look at one: read, check, write. */
final class Steps {
    private final Compilation compilation;
    private final Outputs outputs;
    private final ProviderCheck providers;
    private final @Nullable ContractGate gate;
    private final ConstantArguments arguments;
    private final boolean requiresOnlyDeclared;
    private final Set<String> converterClasses = new TreeSet<>();
    private final Map<String, Boolean> needsWriter = new HashMap<>();

    Steps(
            Compilation compilation,
            Outputs outputs,
            ProviderCheck providers,
            @Nullable ContractGate gate,
            ConstantArguments arguments,
            boolean requiresOnlyDeclared) {
        this.compilation = compilation;
        this.outputs = outputs;
        this.providers = providers;
        this.gate = gate;
        this.arguments = arguments;
        this.requiresOnlyDeclared = requiresOnlyDeclared;
    }

    void noteConverters(String className) {
        converterClasses.add(className);
    }

    void prompts(TypeElement type, boolean mayWait, Report report) {
        new PromptReader(compilation, report, mayWait)
                .read(type)
                .forEach(prompt -> new PromptCheck(prompt.tools(), report).check(prompt.text(), prompt.site()));
    }

    void toolbox(TypeElement type, boolean mayWait, Report report) {
        if (ToolsetReader.applies(type)) {
            toolset(type, mayWait, report);
            return;
        }
        Report found = new Report();
        Reading reading = reading(type, mayWait, found);
        ToolboxModel model = ToolboxReader.read(reading);
        needsWriter.put(type.getQualifiedName().toString(), model.needsWriter());
        // A generic base class has no toolbox of its own. Its subclasses bind the variables, and get the tools.
        boolean isBase = found.has(Notice.GENERIC_CLASS)
                && !type.getModifiers().contains(Modifier.FINAL)
                && !Marks.isOn(type, Known.TOOLSET);
        report.addAll(found, message -> !isBase || message != Notice.GENERIC_CLASS);
        checkDefaults(reading, model.definitions(), report);
        if (found.errors() == 0) {
            model.tools()
                    .forEach(tool -> checkSize(
                            model.definitions(),
                            writer -> writer.ofParameters(tool.parameters()),
                            tool.site(),
                            report));
        }
        if (report.errors() > 0) {
            return;
        }
        outputs.resource(SourceNotes.path(type), reading.notes.toJson(), reading.site(), report);
        if (!isBase) {
            outputs.source(ToolboxWriter.write(model), reading.site(), report);
            model.tools().forEach(tool -> providers.check(tool, model.definitions(), report));
            UrlCheck.check(model, report);
            Map<String, Site> sites =
                    model.tools().stream().collect(Collectors.toMap(ToolModel::name, ToolModel::site));
            publish(type, Manifest.of(model, arguments), sites.size(), reading.site(), sites, report);
        }
    }

    void answer(TypeElement type, boolean mayWait, Report report) {
        Reading reading = reading(type, mayWait, report);
        AnswerModel model = AnswerReader.read(reading);
        checkDefaults(reading, model.definitions(), report);
        if (report.errors() == 0) {
            checkSize(model.definitions(), writer -> writer.ofRoot(model.root()), reading.site(), report);
        }
        if (report.errors() == 0) {
            outputs.source(AnswerWriter.write(model), reading.site(), report);
        }
    }

    private void toolset(TypeElement type, boolean mayWait, Report report) {
        Reading reading = reading(type, mayWait, report);
        ToolsetModel model = ToolsetReader.read(reading, leaf -> needsWriter(leaf, mayWait));
        if (report.errors() == 0) {
            outputs.source(ToolsetWriter.write(model), reading.site(), report);
            publish(type, Manifest.of(model), model.toolCount(), reading.site(), Map.of(), report);
            if (gate != null) {
                for (TypeElement leaf : ToolsetReader.leaves(compilation, type)) {
                    gate.checkJoined(compilation, leaf, reading.site(), report);
                }
            }
        }
    }

    /** A class whose turn has not come is read for this alone. It gets its messages when it does. */
    private boolean needsWriter(TypeElement type, boolean mayWait) {
        return needsWriter.computeIfAbsent(
                type.getQualifiedName().toString(),
                name -> ToolboxReader.read(reading(type, mayWait, new Report())).needsWriter());
    }

    private void publish(
            TypeElement type, Manifest manifest, int toolCount, Site site, Map<String, Site> toolSites, Report report) {
        String json = manifest.toJson();
        outputs.resource(Manifest.path(manifest.className()), json, site, report);
        outputs.resource(Manifest.pathBeside(type), json, site, report);
        providers.checkCount(toolCount, site, report);
        if (gate != null) {
            gate.check(manifest, site, toolSites, report);
        }
    }

    private Reading reading(TypeElement type, boolean mayWait, Report report) {
        return new Reading(
                compilation, type, new Reading.Surroundings(converterClasses, requiresOnlyDeclared, mayWait), report);
    }

    private static void checkDefaults(Reading reading, Definitions definitions, Report report) {
        reading.defaults().stream()
                .filter(each -> definitions.areCompleteFor(each.property().shape()))
                .forEach(each -> DefaultCheck.check(each.property(), definitions, each.site(), report));
    }

    private static void checkSize(Definitions definitions, Consumer<SchemaWriter> schema, Site site, Report report) {
        SchemaWriter writer = new SchemaWriter(definitions, false);
        schema.accept(writer);
        if (writer.overflowed()) {
            report.add(site, Notice.TOO_LARGE, "its schema has over 100,000 values", "Use smaller types");
        }
    }
}
