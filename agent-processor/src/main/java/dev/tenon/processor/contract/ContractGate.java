package dev.tenon.processor.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.lang.Compilation;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Fails the build where today's tools would break a caller of the committed ones, or else accepts them. */
public final class ContractGate {
    private static final Site OPTION = Site.of(null, "-Atenon.contract");

    private final Path folder;
    private final boolean accepts;
    private final boolean compilesTests;
    private final Set<String> expected = new HashSet<>();
    private final Map<String, Manifest> committed = new TreeMap<>();
    private final Map<String, Path> files = new HashMap<>();
    private final Map<String, Manifest> today = new TreeMap<>();

    /**
     * Reads the committed manifests.
     *
     * @param accepts whether to compare nothing, and rewrite the folder at the end
     * @param compilesTests whether the sources are tests, whose classes do not enter the contract
     */
    public ContractGate(String folder, boolean accepts, boolean compilesTests, Report report) {
        this.folder = Path.of(folder).toAbsolutePath().normalize();
        this.accepts = accepts;
        this.compilesTests = compilesTests;
        if (!Files.isDirectory(this.folder)) {
            if (!accepts) {
                report.add(
                        OPTION,
                        Notice.BAD_CONTRACT,
                        "there is no folder " + this.folder
                                + ". Correct the path, or create the contract by compiling once with -Atenon.accept (Maven: mvn clean compile -Dtenon.accept)");
            }
            return;
        }
        try (Stream<Path> listing = Files.list(this.folder)) {
            for (Path file : listing.sorted().toList()) {
                load(file, report);
            }
        } catch (IOException e) {
            report.add(OPTION, Notice.BAD_CONTRACT, this.folder + " cannot be read (" + e + "). Check its permissions");
        }
    }

    private void load(Path file, Report report) throws IOException {
        String name = file.getFileName().toString();
        if (name.equals("META-INF") || name.equals("tenon")) {
            report.add(
                    OPTION,
                    Notice.BAD_CONTRACT,
                    file + " is not looked into, so it would guard nothing. Put the manifests directly in " + folder);
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".json") && !name.startsWith(".")) {
            try {
                Manifest manifest = Manifest.parse(new String(Files.readAllBytes(file), UTF_8));
                Path twin = files.put(manifest.className(), file);
                if (twin != null) {
                    throw new IllegalArgumentException(
                            "is of the same class as " + twin.getFileName() + ". Delete one");
                }
                committed.put(manifest.className(), manifest);
            } catch (IllegalArgumentException e) {
                report.add(OPTION, Notice.BAD_CONTRACT, file + " " + e.getMessage());
            }
        }
    }

    /** Notes a class that has tools, though an error may keep it from being compared. */
    public void expect(String className) {
        expected.add(className);
    }

    /** Compares one class. The map gives the site of each tool that it still has. */
    public void check(Manifest manifest, Site site, Map<String, Site> toolSites, Report report) {
        // Through text, so that both sides hold their numbers alike.
        Manifest now = Manifest.parse(manifest.toJson());
        Manifest before = committed.get(now.className());
        if (before != null || !compilesTests) {
            today.put(now.className(), manifest);
        }
        if (before == null || accepts) {
            return;
        }
        before.includes().stream()
                .filter(included -> !now.includes().contains(included))
                .forEach(included ->
                        report.add(site, Notice.CONTRACT, "it no longer includes the tools of " + included));
        before.tools().forEach((name, tool) -> {
            if (now.tools().containsKey(name)) {
                compare(
                        JsonText.asObject(tool),
                        JsonText.asObject(now.tools().get(name)),
                        toolSites.getOrDefault(name, site.then(null, name)),
                        report);
            } else {
                report.add(site, Notice.CONTRACT, "the tool " + name + " is gone");
            }
        });
    }

    /** Guards a class that a {@code @Toolset} joins. One that is being compiled is checked in its own turn. */
    public void checkJoined(Compilation compilation, TypeElement type, Site toolset, Report report) {
        if (!compilesTests
                && !compilation.isSource(type)
                && !today.containsKey(type.getQualifiedName().toString())
                && !checkBuilt(
                        compilation,
                        type,
                        toolset.then(null, type.getSimpleName().toString()),
                        report)) {
            report.add(
                    toolset,
                    Notice.BAD_CONTRACT,
                    "the tools of " + type.getQualifiedName() + " cannot be guarded, because "
                            + Manifest.pathBeside(type) + " is missing. Keep that file beside the class");
        }
    }

    /** Compares a class from a jar or an earlier build. Returns false if it has no manifest. */
    private boolean checkBuilt(Compilation compilation, TypeElement type, Site site, Report report) {
        String path = Manifest.pathBeside(type);
        byte[] json = compilation.resourceBeside(type, path).orElse(null);
        if (json == null) {
            return false;
        }
        try {
            check(Manifest.parse(new String(json, UTF_8)), site, Map.of(), report);
        } catch (IllegalArgumentException e) {
            report.add(site, Notice.BAD_CONTRACT, path + " " + e.getMessage());
        }
        return true;
    }

    private static void compare(Map<String, Object> before, Map<String, Object> now, Site site, Report report) {
        if (Boolean.TRUE.equals(before.get("approval")) && !now.containsKey("approval")) {
            report.add(site, Notice.CONTRACT, "it no longer needs approval");
        }
        boolean wasDeferred = Boolean.TRUE.equals(before.get("deferred"));
        if (now.containsKey("deferred") && !wasDeferred) {
            report.add(
                    site,
                    Notice.CONTRACT,
                    "it is now deferred, so a run waits for its result, and only an agent can call it");
        } else if (wasDeferred && !now.containsKey("deferred")) {
            report.add(
                    site, Notice.CONTRACT, "it is no longer deferred, so a result that is supplied for it is refused");
        }
        if (now.containsKey("readOnly") && !Boolean.TRUE.equals(before.get("readOnly"))) {
            report.add(site, Notice.CONTRACT, "it is now readOnly, so it may run twice and beside other calls");
        } else if (now.containsKey("idempotent")
                && !Boolean.TRUE.equals(before.get("idempotent"))
                && !Boolean.TRUE.equals(before.get("readOnly"))) {
            report.add(site, Notice.CONTRACT, "it is now idempotent, so it may run again after a crash");
        }
        LabelChanges.between(before, now).forEach(change -> report.add(site, Notice.CONTRACT, change));
        SchemaChanges.between(withoutRetired(before, now), JsonText.asObject(now.get("schema")), site)
                .forEach(change -> report.add(change.site(), Notice.CONTRACT, change.text()));
        ResultChanges.between(before, now, site)
                .forEach(change -> report.add(change.site(), Notice.CONTRACT, change.text()));
    }

    /** The old schema, less the parameters that now come from the context: no model should ever have set them. */
    private static Map<String, Object> withoutRetired(Map<String, Object> before, Map<String, Object> now) {
        Set<Object> retired = new HashSet<>(JsonText.asList(now.get(Manifest.RETIRED)));
        retired.removeAll(JsonText.asObject(JsonText.asObject(now.get("schema")).get("properties"))
                .keySet());
        Map<String, Object> schema = new LinkedHashMap<>(JsonText.asObject(before.get("schema")));
        Map<String, Object> properties = new LinkedHashMap<>(JsonText.asObject(schema.get("properties")));
        Map<String, Object> aliases = new LinkedHashMap<>(JsonText.asObject(schema.get("x-aliases")));
        properties.keySet().removeAll(retired);
        aliases.values().removeAll(retired);
        schema.replace("properties", properties);
        schema.replace("x-aliases", aliases);
        return schema;
    }

    /**
     * Looks for the classes that this compilation did not produce.
     *
     * @param failed whether it has errors, which may be why a class with tools has no manifest
     */
    public void finish(Compilation compilation, boolean failed, Report report) {
        if (failed && accepts) {
            return;
        }
        List<String> gone = new ArrayList<>();
        for (String className : committed.keySet()) {
            if (today.containsKey(className) || (failed && expected.contains(className))) {
                continue;
            }
            TypeElement type = compilation.elements().getTypeElement(className);
            // Tests, and a partial rebuild, are compiled with the module's other classes already built.
            boolean builtEarlier = type != null
                    && !compilation.isSource(type)
                    && checkBuilt(compilation, type, Site.of(null, className), report);
            // An error ends the rounds before a class that another processor has just generated is handed to us.
            boolean mayBeUnread = failed && type != null && !compilation.isSource(type);
            if (!builtEarlier && !mayBeUnread) {
                gone.add(className);
                if (!accepts) {
                    report.add(
                            Site.of(compilation.anchor(type), className),
                            Notice.CONTRACT,
                            type == null ? "the class is gone" : "the class has no tools any more");
                }
            }
        }
        if (accepts) {
            rewrite(gone, report);
        }
    }

    private void rewrite(List<String> gone, Report report) {
        try {
            Files.createDirectories(folder);
            for (Manifest manifest : today.values()) {
                String name = manifest.className();
                // A file that says the same keeps its formatting.
                if (!Manifest.parse(manifest.toJson()).equals(committed.get(name))) {
                    Files.writeString(files.getOrDefault(name, folder.resolve(name + ".json")), manifest.toJson());
                }
            }
            for (String className : gone) {
                Files.delete(requireNonNull(files.get(className)));
            }
        } catch (IOException e) {
            report.add(OPTION, Notice.BAD_CONTRACT, folder + " cannot be written (" + e + "). Check its permissions");
        }
    }
}
