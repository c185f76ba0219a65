package dev.tenon.agent.internal.injection;

import static java.util.Objects.requireNonNull;

import dev.tenon.agent.internal.log.Entry;
import dev.tenon.internal.Trust;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where values stand in a run's log. It is kept with the run and read on from where it left off, which changes no answer. */
final class Sightings {
    private final TextIndex saidByUser = new TextIndex();
    private final TextIndex inResults = new TextIndex();
    private final TextIndex written = new TextIndex();

    /** By the tool's name, with the names of the children that lead to it. */
    private final Map<List<String>, TextIndex> approved = new HashMap<>();

    private final Map<String, Entry.Started> starts = new HashMap<>();
    private final Set<String> notOwnResults = new HashSet<>();

    private int read;
    private @Nullable Entry last;

    /** Positions are those in the root's log, or {@link TextIndex#NEVER}. */
    record Found(boolean isSaidByUser, int firstInResult, int firstWritten, boolean isApproved) {}

    static Found find(String value, InjectionRule.Case call) {
        List<Entry> log = call.root().log();
        // Taken out while in use, so that two threads with copies of one run never share it.
        Object kept = call.root().memo().getAndSet(null);
        Sightings sightings =
                kept instanceof Sightings earlier && earlier.isOfPrefixOf(log) ? earlier : new Sightings();
        while (sightings.read < log.size()) {
            sightings.last = log.get(sightings.read);
            sightings.take(sightings.last, List.of());
            sightings.read++;
        }
        Found found = sightings.lookUp(value, call);
        call.root().memo().set(sightings);
        return found;
    }

    @SuppressWarnings("ReferenceEquality") // An equal entry may stand in another branch of the run.
    private boolean isOfPrefixOf(List<Entry> log) {
        return read <= log.size() && log.get(read - 1) == last;
    }

    private Found lookUp(String value, InjectionRule.Case call) {
        String lower = value.toLowerCase(Locale.ROOT);
        // A child knows what the runs above it know, and they learn nothing from it.
        Predicate<TextIndex.Sighting> vouches =
                sighting -> leadsTo(sighting.lineage(), call.lineage()) && Words.standsWhole(value, sighting.text());
        TextIndex ofTool =
                approved.getOrDefault(toolPath(call.lineage(), call.tool().name()), new TextIndex());
        return new Found(
                saidByUser.first(value, vouches) != TextIndex.NEVER,
                inResults.first(value, vouches.and(sighting -> !isRelabelled(sighting, call))),
                written.first(value, sighting -> Words.standsIn(lower, sighting.text())),
                ofTool.first(
                                value,
                                sighting -> Destinations.in(
                                                sighting.origin(), call.tool().destinations())
                                        .contains(value))
                        != TextIndex.NEVER);
    }

    private static boolean isRelabelled(TextIndex.Sighting result, InjectionRule.Case call) {
        return !result.origin().isEmpty() && call.isUntrustedTool().test(result.origin());
    }

    private static boolean leadsTo(List<String> above, List<String> lineage) {
        return above.size() <= lineage.size()
                && lineage.subList(0, above.size()).equals(above);
    }

    private List<String> toolPath(List<String> lineage, String tool) {
        return Stream.concat(
                        lineage.stream()
                                .map(id -> requireNonNull(starts.get(id)).call().tool()),
                        Stream.of(tool))
                .toList();
    }

    private void take(Entry entry, List<String> lineage) {
        if (entry instanceof Entry.InChild nested) {
            notOwnResults.add(nested.callId());
            take(
                    nested.entry(),
                    Stream.concat(lineage.stream(), Stream.of(nested.callId())).toList());
        } else if (entry instanceof Entry.Asked asked) {
            takeMessage(asked, lineage);
        } else if (entry instanceof Entry.Replied replied) {
            replied.reply().calls().forEach(call -> takeWritten(call.arguments()));
        } else if (entry instanceof Entry.Started started) {
            starts.put(started.callId(), started);
            // The tool gets the canonical form, which may spell a value otherwise than the model did.
            takeWritten(started.call().arguments());
        } else if (entry instanceof Entry.Deferred deferred) {
            notOwnResults.add(deferred.callId());
        } else if (entry instanceof Entry.Observed observed) {
            takeResult(observed, lineage);
        } else if (entry instanceof Entry.Decided decided && decided.approved()) {
            ToolCall call = decided.edit().orElse(decided.call());
            String words = String.join(" ", Destinations.valuesOf(call.arguments(), true));
            approved.computeIfAbsent(toolPath(lineage, call.name()), unused -> new TextIndex())
                    .add(new TextIndex.Sighting(words, call.arguments(), read, lineage));
        }
    }

    private void takeMessage(Entry.Asked asked, List<String> lineage) {
        asked.earlier().forEach(message -> message.calls().forEach(call -> takeWritten(call.arguments())));
        boolean isTask = !lineage.isEmpty();
        if (!isTask && !asked.isUntrusted()) {
            saidByUser.add(TextIndex.Sighting.of(asked.text(), read, lineage));
        }
    }

    private void takeWritten(String arguments) {
        Set<String> values = new HashSet<>();
        for (String value : Destinations.valuesOf(arguments, true)) {
            values.add(value);
            // A tool may give this text back, and a result that is JSON counts by its values.
            if (value.contains("\\")) {
                values.addAll(Destinations.valuesOf(value, true));
            }
        }
        for (String value : values) {
            written.add(TextIndex.Sighting.of(value.toLowerCase(Locale.ROOT), read, List.of()));
        }
    }

    private void takeResult(Entry.Observed observed, List<String> lineage) {
        Entry.Started started = starts.get(observed.callId());
        if (started == null
                || !(observed.observation() instanceof Observation.Success)
                || notOwnResults.contains(observed.callId())) {
            return;
        }
        boolean isWhollyTrusted = started.trust() == Trust.TRUSTED;
        String trusted = isWhollyTrusted ? observed.observation().text() : observed.trustedPart();
        if (trusted == null) {
            return;
        }
        for (Media medium : observed.media()) {
            trusted = trusted.replace(medium.toString(), "");
        }
        for (String value : Destinations.valuesOf(trusted, false)) {
            inResults.add(new TextIndex.Sighting(
                    value, isWhollyTrusted ? started.call().tool() : "", read, lineage));
        }
    }
}
