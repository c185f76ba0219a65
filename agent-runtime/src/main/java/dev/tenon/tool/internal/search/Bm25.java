package dev.tenon.tool.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntFunction;

/** An index of documents by their terms, with BM25's usual constants. It never changes once it is built. */
public final class Bm25 {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_PENALTY = 0.75;

    private final int size;
    private final Map<String, Postings> byTerm = new HashMap<>();

    /** The documents that have one term, with what it adds to the score of each. Until the index is whole, that is its count. */
    private static final class Postings {
        int[] documents = new int[1];
        float[] weights = new float[1];
        int size;

        void count(int document) {
            if (size == 0 || documents[size - 1] != document) {
                if (size == documents.length) {
                    documents = Arrays.copyOf(documents, 2 * size);
                    weights = Arrays.copyOf(weights, 2 * size);
                }
                documents[size++] = document;
            }
            weights[size - 1]++;
        }
    }

    public Bm25(int size, IntFunction<List<String>> termsOf) {
        this.size = size;
        int[] lengths = new int[size];
        for (int document = 0; document < size; document++) {
            List<String> terms = termsOf.apply(document);
            lengths[document] = terms.size();
            for (String term : terms) {
                byTerm.computeIfAbsent(term, unused -> new Postings()).count(document);
            }
        }
        double usualLength = Arrays.stream(lengths).average().orElse(1);
        for (Postings postings : byTerm.values()) {
            double rarity = Math.log(1 + (size - postings.size + 0.5) / (postings.size + 0.5));
            for (int i = 0; i < postings.size; i++) {
                double count = postings.weights[i];
                double lengthFactor =
                        1 - LENGTH_PENALTY + LENGTH_PENALTY * lengths[postings.documents[i]] / usualLength;
                postings.weights[i] = (float) (rarity * count * (SATURATION + 1) / (count + SATURATION * lengthFactor));
            }
        }
    }

    /** The documents that have any of the terms, the best first. Of equals, the earlier comes first. */
    public List<Integer> best(Set<String> terms, int limit) {
        float[] scores = new float[size];
        for (String term : terms) {
            Postings postings = byTerm.get(term);
            for (int i = 0; postings != null && i < postings.size; i++) {
                scores[postings.documents[i]] += postings.weights[i];
            }
        }
        Comparator<Integer> worstFirst =
                (one, other) -> scores[one] != scores[other] ? Float.compare(scores[one], scores[other]) : other - one;
        PriorityQueue<Integer> kept = new PriorityQueue<>(worstFirst);
        float toBeat = 0;
        for (int document = 0; document < size && limit > 0; document++) {
            if (scores[document] > toBeat) {
                kept.add(document);
                if (kept.size() > limit) {
                    kept.remove();
                    toBeat = scores[kept.element()];
                }
            }
        }
        List<Integer> best = new ArrayList<>(kept);
        best.sort(worstFirst.reversed());
        return best;
    }
}
