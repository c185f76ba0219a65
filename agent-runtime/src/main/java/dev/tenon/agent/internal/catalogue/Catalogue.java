package dev.tenon.agent.internal.catalogue;

import dev.tenon.agent.internal.log.Finds;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.AgentSettings;
import dev.tenon.agent.internal.text.ParsedReply;
import dev.tenon.agent.internal.text.ReplyParser;
import dev.tenon.agent.internal.text.Signatures;
import dev.tenon.internal.Log;
import dev.tenon.model.internal.ToolLimit;
import dev.tenon.run.Purpose;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.internal.ToolNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An agent's tools: the user's, and the built-in ones. Each method takes the test of what the caller may use, which is
 * {@link #ALL} unless an agent has an {@code offer}.
 */
public final class Catalogue {
    public static final Predicate<ToolSpec> ALL = spec -> true;

    private final Toolbox userTools;
    private final List<ToolSpec> everyday = new ArrayList<>();
    private final Map<String, ToolSpec> searchable = new LinkedHashMap<>();
    private final List<BuiltInTool> builtIn;
    private final List<ToolSpec> specs;
    private final ToolNames names = new ToolNames();
    private final List<ToolSpec> alwaysListed;
    private final int maxListed;
    private final AtomicBoolean hasWarned = new AtomicBoolean();
    private volatile @Nullable Signatures signatures;

    public Catalogue(AgentSettings settings, List<BuiltInTool> ofPlanning) {
        this.userTools = UserTools.reconciled(settings.tools());
        for (ToolSpec spec : userTools.specs()) {
            if (spec.searchable()) {
                searchable.put(spec.name(), spec);
            } else {
                everyday.add(spec);
            }
        }
        this.builtIn = new ArrayList<>(ofPlanning);
        if (!searchable.isEmpty()) {
            builtIn.add(new SearchTool(settings, searchable, this::roomForFinds));
        }
        this.specs = withBuiltIn(userTools.specs());
        this.alwaysListed = withBuiltIn(everyday);
        this.maxListed = searchable.isEmpty() ? Integer.MAX_VALUE : maxTools(settings);
        // An offer may leave room, which is known only in a run.
        if (settings.offer() == null && alwaysListed.size() >= maxListed) {
            throw new IllegalStateException("A request lists at most " + maxListed
                    + " tools, and this agent always lists "
                    + alwaysListed.size() + " with the built-in ones, so there is no room for what a search finds."
                    + " Make more tools searchable: move them from tools(...) to searchable(...).");
        }
        for (ToolSpec spec : specs) {
            names.add(spec.name());
        }
    }

    private List<ToolSpec> withBuiltIn(List<ToolSpec> ofUser) {
        List<ToolSpec> all = new ArrayList<>(ofUser);
        for (BuiltInTool tool : builtIn) {
            all.add(tool.spec());
        }
        return List.copyOf(all);
    }

    /** All of an agent's models get the same list, but for the one that summarizes, which gets none. */
    private static int maxTools(AgentSettings settings) {
        return Stream.of(Purpose.values())
                .filter(purpose -> purpose != Purpose.SUMMARIZING)
                .map(settings::model)
                .mapToInt(ToolLimit::of)
                .min()
                .orElseThrow();
    }

    /** A built-in tool yields its name to a user's. */
    public static String freeName(String wanted, List<ToolSpec> userTools) {
        Set<String> taken = userTools.stream().map(ToolSpec::name).collect(Collectors.toSet());
        String name = wanted;
        while (taken.contains(name)) {
            name += "_";
        }
        return name;
    }

    public boolean hasSearch() {
        return !searchable.isEmpty();
    }

    /** What a request lists when nothing has been found or refused. */
    public List<ToolSpec> alwaysListed() {
        return alwaysListed;
    }

    /** The tools that a request lists: the everyday ones, the built-in ones, and then the finds, of which the oldest make room. */
    public List<ToolSpec> onOffer(RunState run, Predicate<ToolSpec> isPermitted) {
        if (isPermitted.equals(ALL) && run.finds().all().isEmpty()) {
            return alwaysListed;
        }
        List<ToolSpec> listed = new ArrayList<>(
                withBuiltIn(everyday.stream().filter(isPermitted).toList()));
        if (listed.size() >= maxListed) {
            // The search comes last. It is of no use without room, and may itself be one tool too many.
            warnOfNoRoom();
            return List.copyOf(listed.subList(0, listed.size() - 1));
        }
        List<Finds.Find> finds = run.finds().all().stream()
                .filter(find -> searchable.containsKey(find.tool()) && isPermitted.test(searchable.get(find.tool())))
                .toList();
        fitting(finds, maxListed - listed.size()).forEach(find -> listed.add(searchable.get(find.tool())));
        return List.copyOf(listed);
    }

    private int roomForFinds(Predicate<ToolSpec> isPermitted) {
        return maxListed
                - builtIn.size()
                - (int) everyday.stream().filter(isPermitted).count();
    }

    private void warnOfNoRoom() {
        if (!hasWarned.getAndSet(true)) {
            Log.warn("The tools on offer leave no room for finds among the " + maxListed
                    + " that a request lists, so the search is left out. Make more tools searchable.");
        }
    }

    /** While all fit, each keeps its place, which spares the prompt cache. After that, one that is found again comes last. */
    private static List<Finds.Find> fitting(List<Finds.Find> finds, int room) {
        if (finds.size() <= room) {
            return finds;
        }
        Comparator<Finds.Find> oldestFirst = Comparator.comparingInt(Finds.Find::position);
        return finds.stream()
                .sorted(oldestFirst.reversed())
                .limit(room)
                .sorted(oldestFirst)
                .toList();
    }

    /** Reads a reply of the text protocol, if it calls a searchable tool that is permitted, found or not. */
    public Optional<ParsedReply> asSearchableCall(String text, Predicate<ToolSpec> isPermitted) {
        if (!hasSearch()) {
            return Optional.empty();
        }
        ParsedReply reading = ReplyParser.read(text, signatures());
        ToolCall call = reading.call();
        int index = call == null ? -1 : names.resolve(call.name());
        return index >= 0 && specs.get(index).searchable() && isPermitted.test(specs.get(index))
                ? Optional.of(reading)
                : Optional.empty();
    }

    /** Made once, and only if a reply needs them, since there may be thousands. */
    private Signatures signatures() {
        Signatures known = signatures;
        if (known == null) {
            known = new Signatures(specs);
            signatures = known;
        }
        return known;
    }

    /** To the model, a tool that is not permitted is one that does not exist. */
    public Preparation prepare(ToolCall call, Predicate<ToolSpec> isPermitted) {
        if (isPermitted.equals(ALL) && builtIn.isEmpty()) {
            return userTools.prepare(call.name(), call.arguments());
        }
        int index = names.resolve(call.name());
        ToolSpec listed = index < 0 ? null : specs.get(index);
        BuiltInTool own = listed == null ? null : builtInNamed(listed.name());
        if (own != null) {
            return own.prepare(call.arguments(), isPermitted);
        } else if (listed == null || !isPermitted.test(listed)) {
            return unknown(call, isPermitted);
        }
        Preparation preparation = userTools.prepare(listed.name(), call.arguments());
        // A wrapper may prepare a call under a spec that says more than the listed one.
        boolean isRefused = preparation
                .call()
                .map(PreparedCall::spec)
                .filter(spec -> !spec.equals(listed) && !isPermitted.test(spec))
                .isPresent();
        return isRefused ? unknown(call, isPermitted.and(spec -> !spec.equals(listed))) : preparation;
    }

    private Preparation unknown(ToolCall call, Predicate<ToolSpec> isPermitted) {
        ToolNames permitted = new ToolNames();
        withBuiltIn(userTools.specs().stream().filter(isPermitted).toList()).stream()
                .map(ToolSpec::name)
                .forEach(permitted::add);
        return Preparation.refused(new Observation.UnknownTool(permitted.unknown(call.name())));
    }

    public @Nullable BuiltInTool builtInNamed(String name) {
        for (BuiltInTool tool : builtIn) {
            if (tool.spec().name().equals(name)) {
                return tool;
            }
        }
        return null;
    }
}
