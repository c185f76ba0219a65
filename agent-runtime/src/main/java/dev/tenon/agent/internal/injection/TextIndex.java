package dev.tenon.agent.internal.injection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Texts in the order of the log, found by their words, so that a look-up does not grow with the run. */
final class TextIndex {
    static final int NEVER = Integer.MAX_VALUE;

    /** A longer text is searched, since its words would take many times its own memory. */
    private static final int MAX_INDEXED = 50_000;

    private final Map<String, List<Sighting>> byWord = new HashMap<>();
    private final List<Sighting> unindexed = new ArrayList<>();

    /**
     * A text of the log.
     *
     * @param origin for an approval, the call's arguments; for a result that was trusted whole, the tool's name
     * @param position that of its entry in the root's log
     * @param lineage the calls that lead to the run that has it
     */
    record Sighting(String text, String origin, int position, List<String> lineage) {
        static Sighting of(String text, int position, List<String> lineage) {
            return new Sighting(text, "", position, lineage);
        }
    }

    void add(Sighting sighting) {
        if (sighting.text().length() > MAX_INDEXED) {
            unindexed.add(sighting);
            return;
        }
        for (String word : new HashSet<>(Words.of(sighting.text()))) {
            byWord.computeIfAbsent(word, unused -> new ArrayList<>(1)).add(sighting);
        }
    }

    /** The position of the first text that has the value's words and passes the test, or {@link #NEVER}. */
    int first(String value, Predicate<Sighting> test) {
        List<Sighting> withRarestWord = Words.of(value).stream()
                .map(word -> byWord.getOrDefault(word, List.of()))
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
        return Math.min(firstOf(withRarestWord, test), firstOf(unindexed, test));
    }

    private static int firstOf(List<Sighting> sightings, Predicate<Sighting> test) {
        return sightings.stream()
                .filter(test)
                .mapToInt(Sighting::position)
                .findFirst()
                .orElse(NEVER);
    }
}
