package dev.tenon.processor.read.types;

import dev.tenon.processor.lang.JavaType;
import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.read.Reading;
import dev.tenon.processor.read.Shapes;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The definitions of one generated class, while they are read. */
final class DefinitionTable {
    private static final int MAX_NESTING = 64;

    private final Reading reading;
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Set<String> begun = new HashSet<>();
    private final List<String> history = new ArrayList<>();
    private final Deque<JavaType> open = new ArrayDeque<>();
    private boolean runaway;

    DefinitionTable(Reading reading) {
        this.reading = reading;
    }

    Definitions definitions() {
        return new Definitions(definitions);
    }

    boolean hasBegun(String key) {
        return begun.contains(key);
    }

    boolean isOpen(JavaType type) {
        return open.stream().anyMatch(each -> each.className().equals(type.className()));
    }

    /** Reads a definition unless that has begun, which is how recursion ends. The reader reports before it gives null. */
    Shape define(String key, JavaType type, Site site, Supplier<@Nullable Definition> reader) {
        if (open.size() >= MAX_NESTING) {
            stopRunaway(type, site);
        }
        if (runaway) {
            return Shapes.INVALID;
        }
        if (begun.add(key)) {
            history.add(key);
            open.push(type);
            Definition definition = reader.get();
            open.pop();
            if (definition == null) {
                // Forgetting it lets every other use of the type get its own error.
                begun.remove(key);
                return Shapes.INVALID;
            }
            definitions.put(key, definition);
        }
        return new Shape.Named(key);
    }

    private void stopRunaway(JavaType type, Site site) {
        if (!runaway) {
            runaway = true;
            reading.report.add(
                    site,
                    Notice.TOO_LARGE,
                    type.declaration().getSimpleName() + " is nested more than " + MAX_NESTING + " types deep",
                    "Flatten it, or stop its type arguments from growing");
        }
    }

    /** Whether a class is from a library, and is not merely a part of another that is. */
    boolean entersLibrary(JavaType type) {
        JavaType outer = open.peek();
        return !isSource(type) && (outer == null || isSource(outer));
    }

    private boolean isSource(JavaType type) {
        return type.element() != null && reading.compilation.isSource(type.element());
    }

    /** Returns an action that takes back all that is defined and reported from now on. */
    Runnable checkpoint() {
        int findings = reading.report.size();
        int defaults = reading.defaults().size();
        int keys = history.size();
        boolean wasRunaway = runaway;
        return () -> {
            List<String> later = history.subList(keys, history.size());
            later.forEach(begun::remove);
            later.forEach(definitions::remove);
            later.clear();
            reading.defaults().subList(defaults, reading.defaults().size()).clear();
            reading.report.truncate(findings);
            runaway = wasRunaway;
        };
    }
}
