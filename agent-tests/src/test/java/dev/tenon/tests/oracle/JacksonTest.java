package dev.tenon.tests.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tenon.tests.support.ResultSchemas;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Toolbox;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On random types with Jackson's annotations, we write and read what Jackson does, or else warn. What we write fits its schema. */
@Tag("slow")
class JacksonTest {
    private static final int TYPES = Integer.getInteger("tenon.oracle.types", 50);
    private static final Pattern MARKER = Pattern.compile("\\d{7}");
    /** Set up as Spring does it, but it refuses unknown keys and sets no final field. */
    private static final ObjectMapper JACKSON = JsonMapper.builder()
            .findAndAddModules()
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS, SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .disable(MapperFeature.DEFAULT_VIEW_INCLUSION, MapperFeature.ALLOW_FINAL_FIELDS_AS_MUTATORS)
            .build();
    /** Shows all the fields of an object, whatever its annotations say. */
    private static final ObjectMapper FIELDS = JsonMapper.builder()
            .findAndAddModules()
            .disable(MapperFeature.USE_ANNOTATIONS)
            .visibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE)
            .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
            .build();

    private final Map<String, String> sources = new LinkedHashMap<>(Map.of("Shared", AnnotatedTypes.SHARED));
    private final List<String> differences = new ArrayList<>();
    private final Set<String> disputed = new HashSet<>();
    private int agreements;

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.oracle.Compiled#seeds")
    void weWriteWhatItWrites(long seed, @TempDir Path folder) throws Exception {
        Dice dice = new Dice(seed);
        List<String> views = new ArrayList<>();
        for (int i = 0; i < TYPES; i++) {
            AnnotatedTypes types = new AnnotatedTypes(dice, false);
            String view = types.declarations().contains("@JsonView") ? dice.pick("", "Open", "Staff") : "";
            views.add(view);
            String tool = "@Tool(\"Gets.\") public static %s get() { return %s; }"
                    .formatted(types.root.type(), types.root.value());
            add(i, types, view.isEmpty() ? tool : "@JsonView(" + view + ".class) " + tool);
        }
        try (Compiled compiled = Compiled.of(folder, AnnotatedTypes.IMPORTS, sources)) {
            for (int i = 0; i < TYPES; i++) {
                compareResults(compiled, "Case" + i, views.get(i));
            }
        }
        conclude(TYPES / 3);
    }

    private void compareResults(Compiled compiled, String name, String view) throws Exception {
        Object value = compiled.type(name).getMethod("get").invoke(null);
        String theirs;
        try {
            theirs = JACKSON.writerWithView(view.isEmpty() ? null : compiled.type("Shared$" + view))
                    .writeValueAsString(value);
        } catch (JsonProcessingException | IllegalStateException refusedType) {
            return;
        }
        Observation ours = compiled.toolbox(name).call("get", "{}");
        String both = "Jackson " + theirs + ", we " + ours.text();
        if (!MARKER.matcher(ours.text()).results().map(MatchResult::group).allMatch(theirs::contains)) {
            note(name, "LEAK: " + both);
        } else if (!(ours instanceof Observation.Success)) {
            note(name, "FAILED: " + both);
        } else {
            ResultSchemas.faults(compiled.toolbox(name).specs().get(0), ours.text())
                    .forEach(fault -> note(name, "SCHEMA: " + fault));
            compareLeaves(name, JACKSON.readTree(theirs), JACKSON.readTree(ours.text()), compiled.warnings(name));
        }
    }

    /** A warning that a value is left out excuses what is missing, and nothing else. */
    private void compareLeaves(String name, JsonNode theirs, JsonNode ours, List<String> warnings) {
        Map<String, String> missing = leaves(theirs);
        Map<String, String> added = leaves(ours);
        missing.entrySet().removeAll(leaves(ours).entrySet());
        added.entrySet().removeAll(leaves(theirs).entrySet());
        if (missing.isEmpty() && added.isEmpty()) {
            agreements++;
        } else if (!added.isEmpty()
                && warnings.stream().allMatch(text -> text.matches(".*(left out of the result|no @JsonView).*"))) {
            note(name, "ADDED: " + added + ", missing " + missing);
        } else if (warnings.isEmpty() && !disputed.contains(name)) {
            note(name, "MISSING: " + missing);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.tenon.tests.oracle.Compiled#seeds")
    void weReadWhatItReads(long seed, @TempDir Path folder) throws Exception {
        Dice dice = new Dice(-seed);
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < TYPES; i++) {
            AnnotatedTypes types = new AnnotatedTypes(dice, true);
            samples.add(types.root);
            String tool =
                    "public static Object taken; @Tool(\"Takes.\") public static void take(%s it) { taken = it; }";
            add(i, types, tool.formatted(types.root.type()));
        }
        try (Compiled compiled = Compiled.of(folder, AnnotatedTypes.IMPORTS, sources, "-Atenon.required=declared")) {
            for (int i = 0; i < TYPES; i++) {
                compareArguments(compiled, "Case" + i, samples.get(i));
            }
        }
        conclude(TYPES);
    }

    private void compareArguments(Compiled compiled, String name, Sample sample) throws Exception {
        Class<?> type = compiled.type(name + "$" + sample.type());
        Field taken = compiled.type(name).getField("taken");
        Toolbox tools = compiled.toolbox(name);
        Map<String, Map<String, String>> expected = new LinkedHashMap<>();
        for (String document : sample.documents()) {
            try {
                expected.put(document, state(JACKSON.readValue(document, type)));
            } catch (InvalidDefinitionException | IllegalStateException refusedType) {
                return;
            } catch (JsonProcessingException refusedDocument) {
                expected.put(document, Map.of());
            }
        }
        for (String document : sample.documents()) {
            taken.set(null, null);
            Observation answer = tools.call("take", "{\"it\":" + document + "}");
            Map<String, String> ours = state(taken.get(null));
            Map<String, String> theirs = expected.get(document);
            // We also take other spellings of a key or value, but set only what Jackson can be made to set.
            boolean isRespelled = theirs.isEmpty() && expected.containsValue(ours);
            if (ours.equals(theirs) || isRespelled) {
                agreements += theirs.isEmpty() ? 0 : 1;
            } else if (compiled.warnings(name).isEmpty() && !(ours.isEmpty() && disputed.contains(name))) {
                String kind = ours.isEmpty() ? "UNREAD: " : "SET: ";
                note(name, kind + document + " gives Jackson " + theirs + ", and us " + ours + " " + answer.text());
                return;
            }
        }
    }

    private static Map<String, String> state(Object object) {
        Map<String, String> state = leaves(FIELDS.valueToTree(Optional.ofNullable(object)));
        state.values().removeIf(value -> value.matches("false|\\[]|\\{}"));
        return state;
    }

    /** The values in a document by their paths, less the nulls. */
    private static Map<String, String> leaves(JsonNode document) {
        Map<String, String> leaves = new TreeMap<>();
        collect("", document, leaves);
        return leaves;
    }

    private static void collect(String path, JsonNode node, Map<String, String> leaves) {
        if (node.isContainerNode()) {
            leaves.put(path, node.isArray() ? "[]" : "{}");
            node.fieldNames().forEachRemaining(key -> collect(path + "/" + key, node.get(key), leaves));
            for (int i = 0; node.isArray() && i < node.size(); i++) {
                collect(path + "/" + i, node.get(i), leaves);
            }
        } else if (!node.isNull()) {
            leaves.put(path, node.toString());
        }
    }

    private void add(int index, AnnotatedTypes types, String tool) {
        sources.put("Case" + index, "public class Case" + index + " {\n" + types.declarations() + tool + "\n}");
        if (types.isDisputed()) {
            disputed.add("Case" + index);
        }
    }

    private void note(String name, String difference) {
        differences.add(difference + "\n" + sources.get(name) + "\n\n");
    }

    private void conclude(int fewestAgreements) {
        assertThat(String.join("", differences)).isEmpty();
        assertThat(agreements).as("warnings do not excuse most types").isGreaterThan(fewestAgreements);
    }
}
