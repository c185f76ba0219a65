package dev.tenon.processor.check;

import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.report.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks that the tools and parameters which a prompt names exist. */
public final class PromptCheck {
    private static final String NAME = "([A-Za-z_][\\w-]*+)";
    private static final Pattern IN_BACKTICKS = Pattern.compile("`" + NAME + "\\(([^`]*)\\)`");
    private static final Pattern LISTED = Pattern.compile("^\\s*[-*] +" + NAME + "\\((.*?)\\)\\s*:");
    private static final Pattern ACTION =
            Pattern.compile("^\\s*Action(?: \\d+)?:\\s*" + NAME + "(?:\\((.*)\\)|(\\[.*]))?\\s*$");
    private static final Pattern KEY =
            Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_-]*+)\\??\\s*(?:[=:].*)?|\"([^\"]*)\"\\s*:.*", Pattern.DOTALL);
    private static final Set<String> LITERALS = Set.of("true", "false", "null", "True", "False", "None");

    private final Map<String, List<String>> tools;
    private final Report report;

    /** The map gives each tool's keys. */
    public PromptCheck(Map<String, List<String>> tools, Report report) {
        this.tools = tools;
        this.report = report;
    }

    public void check(String prompt, Site site) {
        List<String> lines = prompt.replaceFirst("^\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Site here = site.then(null, "line " + (i + 1));
            String line = lines.get(i).replace('\u00a0', ' ');
            Stream.of(IN_BACKTICKS, LISTED)
                    .flatMap(form -> form.matcher(line).results())
                    .forEach(call -> checkCall(call.group(1), call.group(2), here));
            Matcher action = ACTION.matcher(line);
            if (action.matches() && (action.group(3) == null || !isBracketedName(action.group(1)))) {
                checkCall(action.group(1), Objects.requireNonNullElse(action.group(2), ""), here);
            }
        }
    }

    /** The form {@code Search[x]} capitalizes names, and has {@code Finish[x]} for the answer. */
    private boolean isBracketedName(String name) {
        return name.equalsIgnoreCase("finish") || tools.keySet().stream().anyMatch(name::equalsIgnoreCase);
    }

    private void checkCall(String name, String arguments, Site site) {
        List<String> keys = tools.get(name);
        if (keys == null) {
            report.add(site, Notice.PROMPT_TOOL, name, Suggestions.forName(name, tools.keySet()));
            return;
        }
        String bare = arguments.strip();
        for (String argument :
                split(bare.startsWith("{") && bare.endsWith("}") ? bare.substring(1, bare.length() - 1) : bare)) {
            Matcher named = KEY.matcher(argument.strip());
            String key = !named.matches() ? null : named.group(1) != null ? named.group(1) : named.group(2);
            if (key != null && !keys.contains(key) && !LITERALS.contains(key)) {
                report.add(site, Notice.PROMPT_PARAMETER, name, key, Suggestions.forName(key, keys));
            }
        }
    }

    /** Splits at the commas that are outside quotes and brackets. */
    private static List<String> split(String arguments) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        int depth = 0;
        char quote = 0;
        boolean escaped = false;
        for (int i = 0; i < arguments.length(); i++) {
            char c = arguments.charAt(i);
            if (quote != 0) {
                quote = c == quote && !escaped ? 0 : quote;
                escaped = c == '\\' && !escaped;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == ',' && depth == 0) {
                parts.add(arguments.substring(start, i));
                start = i + 1;
            } else {
                depth += "([{<".indexOf(c) >= 0 ? 1 : ")]}>".indexOf(c) >= 0 && depth > 0 ? -1 : 0;
            }
        }
        parts.add(arguments.substring(start));
        return parts;
    }
}
