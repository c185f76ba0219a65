package dev.tenon.tool.internal.search;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** The English words that say nothing of a tool, and the endings that make no difference to one. */
final class English {
    private static final Set<String> COMMON = Set.of("""
            a about after again all also am an and any are as at be because been before being between both but by d did \
            didn do does doesn doing don during each for from had has have having he her here hers him his how i if in \
            into is isn it its itself just ll m me more most my myself nor not of on once only or other our ours re s \
            she so some such t than that the their theirs them then there these they this those through to too until \
            us ve very was we were what when where which while who whom why will with you your yours \
            able actually appreciate can could curious give hello help hey hi kindly know let like looking may maybe \
            might must need please really shall should tell thank thanks trying want wanted wondering would""".split(" ", -1));

    private static final int MIN_STEM = 3;
    private static final int MAX_SHORT = 5;

    /** Each with what takes its place. The first that fits counts. */
    private static final List<Map.Entry<String, String>> DERIVED = List.of(
            Map.entry("ization", "iz"),
            Map.entry("isation", "iz"),
            Map.entry("ification", "ify"),
            Map.entry("ation", "at"),
            Map.entry("ator", "at"),
            Map.entry("tion", "t"),
            Map.entry("ssion", "ss"),
            Map.entry("ment", ""),
            Map.entry("ness", ""),
            Map.entry("ally", ""),
            Map.entry("ical", "ic"),
            Map.entry("ly", ""));

    private English() {}

    static boolean isCommon(String word) {
        return COMMON.contains(word);
    }

    /** Gives the forms of a word one stem, which need not be a word. */
    static String stem(String word) {
        String stem = underived(uninflected(singular(word)));
        // Long words have one l or two, by form and by country. In short ones, "fill" is not "file".
        if (stem.length() > MAX_SHORT && stem.endsWith("ll")) {
            return cut(stem, 1);
        }
        if (stem.length() > MIN_STEM && stem.endsWith("e")) {
            return cut(stem, 1);
        }
        return stem.length() > MIN_STEM && stem.endsWith("y") ? cut(stem, 1) + "i" : stem;
    }

    private static String singular(String word) {
        // Of three letters, "ids" and "vms" are plurals, but "gas" and "ios" are not.
        boolean mayBePlural = word.length() > MIN_STEM || (word.length() == MIN_STEM && !isVowel(word.charAt(1)));
        boolean isPlural = mayBePlural
                && word.endsWith("s")
                && !word.endsWith("ss")
                && !word.endsWith("us")
                && !word.endsWith("is");
        return isPlural ? cut(word, 1) : word;
    }

    private static String uninflected(String word) {
        String stem = word;
        if (word.endsWith("ing")) {
            stem = cut(word, 3);
        } else if (word.endsWith("ed") && !word.endsWith("eed")) {
            stem = cut(word, 2);
        }
        if (stem.length() == word.length()
                || stem.length() < MIN_STEM
                || stem.chars().noneMatch(English::isVowel)) {
            return word;
        }
        char last = stem.charAt(stem.length() - 1);
        boolean wasDoubled =
                stem.length() > MIN_STEM && last == stem.charAt(stem.length() - 2) && "lszf".indexOf(last) < 0;
        return wasDoubled ? cut(stem, 1) : stem;
    }

    private static String underived(String word) {
        for (Map.Entry<String, String> ending : DERIVED) {
            boolean leavesEnough =
                    word.length() - ending.getKey().length() + ending.getValue().length() > MIN_STEM;
            if (word.endsWith(ending.getKey()) && leavesEnough) {
                return cut(word, ending.getKey().length()) + ending.getValue();
            }
        }
        return word;
    }

    private static boolean isVowel(int letter) {
        return "aeiouy".indexOf(letter) >= 0;
    }

    private static String cut(String word, int letters) {
        return word.substring(0, word.length() - letters);
    }
}
