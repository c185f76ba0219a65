package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The tools of another toolbox under other specs. Resolving names is left to that toolbox. */
final class RespecifiedToolbox implements Toolbox {
    private record Listing(ToolSpec original, ToolSpec changed) {}

    private final Toolbox source;
    private final UnaryOperator<ToolSpec> change;
    private final List<ToolSpec> specs;
    private final Map<String, Listing> listings = new HashMap<>();

    RespecifiedToolbox(Toolbox source, UnaryOperator<ToolSpec> change) {
        this.source = source;
        this.change = change;
        List<ToolSpec> all = new ArrayList<>();
        for (ToolSpec original : source.specs()) {
            ToolSpec changed = changed(original);
            all.add(changed);
            listings.put(original.name(), new Listing(original, changed));
        }
        this.specs = List.copyOf(all);
    }

    private ToolSpec changed(ToolSpec original) {
        ToolSpec changed = requireNonNull(change.apply(original), "The function of withSpecs returned null.");
        if (!changed.name().equals(original.name())) {
            throw new IllegalArgumentException("withSpecs cannot rename " + original.name() + " to " + changed.name()
                    + ". Start from spec.toBuilder(), and use prefixed to change names.");
        }
        return changed.carrying(original);
    }

    @Override
    public List<ToolSpec> specs() {
        return specs;
    }

    @Override
    public Preparation prepare(String name, String arguments) {
        Preparation preparation = source.prepare(name, arguments);
        PreparedCall call = preparation.call().orElse(null);
        if (call == null) {
            return preparation;
        }
        return Preparation.ready(RespecifiedCall.of(specOf(call, name), call));
    }

    private ToolSpec specOf(PreparedCall call, String calledName) {
        // A wrapper may list a tool under one name, and prepare it under another.
        Listing listing = listings.getOrDefault(calledName, listings.get(call.name()));
        if (listing == null) {
            return changed(call.spec());
        }
        if (listing.original().equals(call.spec()) && listing.original().trust == call.spec().trust) {
            return listing.changed().carrying(call.spec());
        }
        return changed(call.spec()).asCautiousAs(listing.changed());
    }
}
