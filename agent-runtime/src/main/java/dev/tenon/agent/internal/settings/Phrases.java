package dev.tenon.agent.internal.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An agent's wording of the built-in phrases. */
public record Phrases(Map<Phrase, String> replaced) {
    public Phrases with(Phrase prompt, String text) {
        Set<String> known = placeholders(prompt.text() + (prompt == Phrase.PLAN_NOTED ? "{plan}" : ""));
        for (String used : placeholders(text)) {
            if (!known.contains(used)) {
                throw new IllegalArgumentException("The prompt " + prompt + " has no placeholder " + used + ". "
                        + (known.isEmpty() ? "Leave the braces out." : "Use " + String.join(" or ", known) + "."));
            }
        }
        Map<Phrase, String> copy = new HashMap<>(replaced);
        copy.put(prompt, text);
        return new Phrases(Map.copyOf(copy));
    }

    public String template(Phrase phrase) {
        return replaced.getOrDefault(phrase, phrase.text());
    }

    public String get(Phrase phrase, String... namesAndValues) {
        return fill(template(phrase), namesAndValues);
    }

    /** Fills in names and values, given in turn. One pass, so that braces in a value stay text. */
    public static String fill(String template, String... namesAndValues) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            int found = template.charAt(at) == '{' ? placeholderAt(template, at, namesAndValues) : -1;
            if (found < 0) {
                out.append(template.charAt(at++));
            } else {
                out.append(namesAndValues[found + 1]);
                at += namesAndValues[found].length() + 2;
            }
        }
        return out.toString();
    }

    private static Set<String> placeholders(String text) {
        return Pattern.compile("\\{[a-z]+}")
                .matcher(text)
                .results()
                .map(found -> found.group())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static int placeholderAt(String template, int at, String[] namesAndValues) {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            if (template.startsWith("{" + namesAndValues[i] + "}", at)) {
                return i;
            }
        }
        return -1;
    }
}
