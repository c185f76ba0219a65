package dev.tenon.processor.check;

import dev.tenon.processor.model.Definition;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.report.Suggestions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Warns of tools that a provider cannot represent. A constraint that it merely lacks is no concern: that is sent in words. */
public final class ProviderCheck {
    private enum Feature {
        MAP("a map", "Use a list of records"),
        FREE_JSON("free-form JSON", "Use a record, or a String"),
        RECURSION("a recursive type", "Flatten it, and refer to parents by id"),
        REQUIRED_RECURSION(
                "a type that contains itself through required properties alone", "Make one of them optional"),
        DEEP("more than 10 levels", "Flatten it"),
        MANY_VALUES("more than 1,000 enum values", "Take a String, and check it in the tool"),
        MANY_OPTIONAL("more than 24 optional values", "Split the tool");

        private final String what;
        private final String fix;

        Feature(String what, String fix) {
            this.what = what;
            this.fix = fix;
        }
    }

    /** The limit on tools may hold in more cases than the others, so it has a name of its own. */
    private record Provider(String name, Set<Feature> lacks, String countName, int maxTools) {}

    private static final int MAX_LEVELS = 10;
    private static final int MAX_ENUM_VALUES = 1000;
    private static final int MAX_OPTIONAL = 24;
    private static final Map<String, Provider> PROVIDERS = new TreeMap<>(Map.of(
            "openai",
                    new Provider(
                            "OpenAI in strict mode",
                            EnumSet.of(Feature.MAP, Feature.FREE_JSON, Feature.DEEP, Feature.MANY_VALUES),
                            "OpenAI",
                            128),
            "anthropic",
                    new Provider(
                            "Anthropic in strict mode",
                            EnumSet.of(Feature.MAP, Feature.FREE_JSON, Feature.RECURSION, Feature.MANY_OPTIONAL),
                            "Anthropic in strict mode",
                            20),
            "gemini", new Provider("Gemini", EnumSet.of(Feature.REQUIRED_RECURSION), "Gemini", 512),
            "ollama", new Provider("Ollama", EnumSet.of(Feature.MAP, Feature.RECURSION), "Ollama", Integer.MAX_VALUE)));

    private final List<Provider> providers = new ArrayList<>();

    public ProviderCheck(Set<String> names, Report report) {
        for (String name : names) {
            Provider provider = PROVIDERS.get(name.toLowerCase(Locale.ROOT));
            if (provider == null) {
                report.add(
                        Site.of(null, "-Atenon.providers"),
                        Notice.BAD_OPTION,
                        "there is no provider " + name + ". " + Suggestions.forName(name, PROVIDERS.keySet()));
            } else {
                providers.add(provider);
            }
        }
    }

    public void checkCount(int tools, Site site, Report report) {
        providers.stream()
                .filter(provider -> tools > provider.maxTools())
                .forEach(provider ->
                        report.add(site, Notice.TOO_MANY_TOOLS, tools, provider.countName(), provider.maxTools()));
    }

    public void check(ToolModel tool, Definitions definitions, Report report) {
        if (providers.isEmpty()) {
            return;
        }
        Walk walk = new Walk(definitions);
        walk.properties(tool.parameters(), tool.site(), 1);
        for (Provider provider : providers) {
            walk.found.forEach((feature, site) -> {
                if (provider.lacks().contains(feature)) {
                    report.add(site, Notice.PROVIDER_LIMIT, provider.name(), feature.what, feature.fix);
                }
            });
        }
    }

    /** Finds the first place at which a tool uses each feature. */
    private static final class Walk {
        private final Map<Feature, Site> found = new EnumMap<>(Feature.class);
        private final Definitions definitions;
        /** The types on the way here, each with the number of optional steps before it. */
        private final Map<String, Integer> open = new HashMap<>();

        private int optionalSteps;
        private int optionalValues;
        private int enumValues;

        Walk(Definitions definitions) {
            this.definitions = definitions;
        }

        void properties(List<Property> properties, Site site, int level) {
            note(level > MAX_LEVELS, Feature.DEEP, site);
            for (Property property : properties) {
                Site here = site.then(null, property.key());
                int optional = property.required() ? 0 : 1;
                optionalValues += optional;
                note(optionalValues > MAX_OPTIONAL, Feature.MANY_OPTIONAL, here);
                optionalSteps += optional;
                shape(property.shape().core(), here, level);
                optionalSteps -= optional;
            }
        }

        private void shape(Shape shape, Site site, int level) {
            if (shape instanceof Shape.Simple simple) {
                note(simple.scalar().jsonType().isEmpty(), Feature.FREE_JSON, site);
            } else if (shape instanceof Shape.Sequence sequence) {
                shape(sequence.element().core(), site, level);
            } else if (shape instanceof Shape.Dictionary dictionary) {
                note(true, Feature.MAP, site);
                if (!(dictionary.value().core() instanceof Shape.Simple)) {
                    shape(dictionary.value().core(), site, level + 1);
                }
            } else if (shape instanceof Shape.Named named) {
                Integer before = open.putIfAbsent(named.key(), optionalSteps);
                note(before != null, Feature.RECURSION, site);
                note(before != null && before == optionalSteps, Feature.REQUIRED_RECURSION, site);
                if (before == null) {
                    definition(definitions.get(named.key()), site, level);
                    open.remove(named.key());
                }
            }
        }

        private void definition(Definition definition, Site site, int level) {
            if (definition instanceof Definition.Struct struct) {
                properties(struct.properties(), site, level + 1);
            } else if (definition instanceof Definition.Union union) {
                union.cases().forEach(each -> shape(new Shape.Named(each.key()), site, level));
            } else if (definition instanceof Definition.Converted converted) {
                shape(converted.wire().core(), site, level);
            } else if (definition instanceof Definition.Enumeration enumeration) {
                enumValues += enumeration.constants().size();
                note(enumValues > MAX_ENUM_VALUES, Feature.MANY_VALUES, site);
            }
        }

        private void note(boolean used, Feature feature, Site site) {
            if (used) {
                found.putIfAbsent(feature, site);
            }
        }
    }
}
