package dev.tenon.tool.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * An index of documents by their terms: BM25 with its usual constants, in the form for documents with several fields.
 * Two terms that stand side by side in both the query and a document add a little. It never changes once it is built.
 */
public final class Bm25 {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_PENALTY = 0.75;
    private static final float WEIGHT_OF_A_PAIR = 0.3f;

    private final int size;
    private final Map<String, Postings> byTerm = new HashMap<>();

    /** One part of all documents, with the terms that each has in it. */
    public record Field(double weight, List<List<String>> terms) {}

    /** The documents that have one term, with what it adds to the score of each. Until the index is whole, that is its count. */
    private static final class Postings {
        int[] documents = new int[1];
        float[] weights = new float[1];
        int size;

        void count(int document, double weight) {
            if (size == 0 || documents[size - 1] != document) {
                if (size == documents.length) {
                    documents = Arrays.copyOf(documents, 2 * size);
                    weights = Arrays.copyOf(weights, 2 * size);
                }
                documents[size++] = document;
            }
            weights[size - 1] += (float) weight;
        }
    }

    public Bm25(int size, List<Field> fields) {
        this.size = size;
        double[] usualLengths = fields.stream()
                .mapToDouble(field ->
                        field.terms().stream().mapToInt(List::size).average().orElse(1))
                .toArray();
        for (int document = 0; document < size; document++) {
            for (int i = 0; i < fields.size(); i++) {
                List<String> terms = fields.get(i).terms().get(document);
                double lengthFactor = 1 - LENGTH_PENALTY + LENGTH_PENALTY * terms.size() / usualLengths[i];
                count(terms, document, fields.get(i).weight() / lengthFactor);
                count(pairs(terms), document, fields.get(i).weight() / lengthFactor);
            }
        }
        for (Postings postings : byTerm.values()) {
            double rarity = Math.log(1 + (size - postings.size + 0.5) / (postings.size + 0.5));
            for (int i = 0; i < postings.size; i++) {
                double count = postings.weights[i];
                postings.weights[i] = (float) (rarity * count * (SATURATION + 1) / (count + SATURATION));
            }
        }
    }

    private void count(List<String> terms, int document, double weight) {
        for (String term : terms) {
            byTerm.computeIfAbsent(term, unused -> new Postings()).count(document, weight);
        }
    }

    private static List<String> pairs(List<String> terms) {
        List<String> pairs = new ArrayList<>();
        for (int i = 1; i < terms.size(); i++) {
            pairs.add(terms.get(i - 1) + " " + terms.get(i));
        }
        return pairs;
    }

    /** A term counts once, however often the query has it. */
    private void score(List<String> terms, float weight, float[] scores) {
        for (String term : new LinkedHashSet<>(terms)) {
            Postings postings = byTerm.get(term);
            for (int i = 0; postings != null && i < postings.size; i++) {
                scores[postings.documents[i]] += weight * postings.weights[i];
            }
        }
    }

    /** The documents that have any of the terms, the best first. Of equals, the earlier comes first. */
    public List<Integer> best(List<String> terms, int limit) {
        float[] scores = new float[size];
        score(terms, 1, scores);
        score(pairs(terms), WEIGHT_OF_A_PAIR, scores);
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
