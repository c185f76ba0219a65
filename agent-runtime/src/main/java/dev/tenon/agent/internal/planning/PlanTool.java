package dev.tenon.agent.internal.planning;

import dev.tenon.agent.internal.catalogue.ArgumentsReader;
import dev.tenon.agent.internal.catalogue.BuiltInTool;
import dev.tenon.agent.internal.catalogue.Catalogue;
import dev.tenon.agent.internal.log.Entry;
import dev.tenon.agent.internal.log.LoggedPlan;
import dev.tenon.agent.internal.log.LoggedPlan.Item;
import dev.tenon.agent.internal.log.Planning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.settings.Phrase;
import dev.tenon.agent.internal.settings.Phrases;
import dev.tenon.internal.Texts;
import dev.tenon.run.Plan;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolCall;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import dev.tenon.tool.TypedCall;
import dev.tenon.tool.dispatch.Codecs;
import dev.tenon.tool.dispatch.FieldWriter;
import dev.tenon.tool.dispatch.Fields;
import dev.tenon.tool.dispatch.ObjectCodec;
import dev.tenon.tool.internal.ArgumentText;
import dev.tenon.tool.internal.Names;
import dev.tenon.tool.internal.ToolNames;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tool with which a model writes its plan. Its arguments are read, and sent back, like any tool's. */
final class PlanTool implements BuiltInTool {
    private static final int REVISIONS_BEFORE_GIVING_UP = 2;
    private static final int MAX_STEPS = 50;
    private static final int MAX_DESCRIPTION = 300;
    private static final Pattern LIST_ITEM =
            Pattern.compile("\\s*+(?:(?:[Ss]tep )?\\d++[.):\u3001]|[-*\u2022] )\\s*+(\\S.*)");
    private static final Pattern QUESTION = Pattern.compile("\\?(?!\\w)|[\\uFF1F\\u061F]");
    private static final String SCHEMA = """
            {"type":"object","properties":{"steps":{"type":"array","maxItems":50,"items":{"type":"object","properties":{\
            "task":{"type":"string"},"tool":{"type":"string"}},"required":["task"],"additionalProperties":false}}},\
            "required":["steps"],"additionalProperties":false}""";

    private final List<String> toolNames;
    private final List<ToolSpec> tools;
    private final ToolSpec spec;
    private final Phrases phrases;
    private final boolean mayGiveUp;

    /** The steps that are still to do. */
    record Steps(String tool, List<Item> items) implements TypedCall {
        @Override
        public ToolCall toCall() {
            return FieldWriter.arguments()
                    .put("steps", items, Codecs.list(new ItemCodec(name -> name)))
                    .toCall(tool);
        }
    }

    PlanTool(List<ToolSpec> tools, Phrases phrases, boolean mayGiveUp) {
        this.phrases = phrases;
        this.mayGiveUp = mayGiveUp;
        this.toolNames = tools.stream().map(ToolSpec::name).toList();
        this.tools = tools;
        this.spec = ToolSpec.builder(Catalogue.freeName("update_plan", tools), phrases.get(Phrase.PLAN_TOOL), SCHEMA)
                .readOnly(true)
                .repeatable(true)
                .build();
    }

    String name() {
        return spec.name();
    }

    String text(Phrase phrase, @Nullable LoggedPlan plan) {
        return phrases.get(phrase, "tool", name(), "plan", String.valueOf(plan));
    }

    @Override
    public Handled handle(PreparedCall call, RunState run, Predicate<ToolSpec> isPermitted) {
        Steps steps = call.as(Steps.class).orElseThrow();
        LoggedPlan before = run.planning().plan();
        LoggedPlan plan = before == null ? new LoggedPlan(steps.items(), 0) : before.revisedTo(steps.items());
        boolean givesUp = mayGiveUp && plan.revisions() >= REVISIONS_BEFORE_GIVING_UP;
        if (givesUp || run.planning().stage() == Planning.Stage.DROPPED) {
            return new Handled(new Entry.Planned(null), new Observation.Success(text(Phrase.PLAN_DROPPED, null)));
        }
        return new Handled(new Entry.Planned(plan), new Observation.Success(text(Phrase.PLAN_NOTED, plan)));
    }

    @Override
    public ToolSpec spec() {
        return spec;
    }

    @Override
    public Preparation prepare(String arguments, Predicate<ToolSpec> isPermitted) {
        List<String> permitted =
                tools.stream().filter(isPermitted).map(ToolSpec::name).toList();
        ToolNames resolver = new ToolNames();
        permitted.forEach(resolver::add);
        ItemCodec item = new ItemCodec(name -> resolve(name, resolver, permitted));
        Toolbox reader = new ArgumentsReader(spec, in -> {
            in.expect("steps");
            List<Item> items = in.required("steps", Codecs.list(item).size(0, MAX_STEPS));
            return items != null && in.valid() ? new Steps(name(), List.copyOf(items)) : null;
        });
        return reader.prepare(name(), arguments);
    }

    private static @Nullable String resolve(String name, ToolNames resolver, List<String> permitted) {
        int index = resolver.resolve(name);
        if (index >= 0) {
            return permitted.get(index);
        } else if (name.isBlank() || name.matches("(?i)none|null|n/a")) {
            return null;
        }
        throw new ToolException("there is no tool " + Texts.quote(name) + ". Leave the tool out, or name one of: "
                + Names.list(permitted));
    }

    /** Returns the call that a text amounts to if it is this tool's arguments or mostly a list, and else null. */
    @Nullable
    ToolCall callFor(String text) {
        String bare = ArgumentText.withoutFence(text.strip());
        if (bare.startsWith("{") && bare.contains("\"steps\"")) {
            return ToolCall.of(name(), bare);
        }
        List<Item> items = bare.lines()
                .map(LIST_ITEM::matcher)
                .filter(Matcher::matches)
                .map(line -> item(line.group(1)))
                .toList();
        boolean isList = items.size() * 2L
                        >= bare.lines().filter(line -> !line.isBlank()).count()
                && items.size() <= MAX_STEPS;
        // Bullets that name no tool may well be the answer.
        boolean numbered =
                items.size() > 1 && bare.lines().noneMatch(line -> line.strip().matches("[-*\u2022] .*"));
        boolean namesTools = items.stream().anyMatch(item -> item.toolName() != null);
        boolean isPlan = isList && (numbered || namesTools) && !asksTheUser(bare, namesTools);
        return isPlan ? new Steps(name(), items).toCall() : null;
    }

    /** A question beside a list offers its items as choices. Questions in a list are a plan only if it names tools. */
    private static boolean asksTheUser(String text, boolean namesTools) {
        return text.lines()
                .filter(line -> QUESTION.matcher(line).find())
                .anyMatch(line -> !namesTools || !LIST_ITEM.matcher(line).matches());
    }

    private Item item(String line) {
        return new Item(
                line,
                Stream.of(line.split("[^\\w-]+"))
                        .filter(toolNames::contains)
                        .findFirst()
                        .orElse(null),
                Plan.Status.PENDING);
    }

    private static final class ItemCodec extends ObjectCodec<Item> {
        private final Function<String, @Nullable String> resolve;

        ItemCodec(Function<String, @Nullable String> resolve) {
            this.resolve = resolve;
        }

        @Override
        protected @Nullable Item read(Fields in) {
            in.expect("task", "tool");
            String task = in.required("task", Codecs.STRING.notBlank());
            String tool = in.optional("tool", Codecs.STRING);
            return task != null && in.valid()
                    ? new Item(
                            Texts.oneLine(task, MAX_DESCRIPTION),
                            tool == null ? null : resolve.apply(tool),
                            Plan.Status.PENDING)
                    : null;
        }

        @Override
        protected void write(Item item, FieldWriter out) {
            out.put("task", item.description(), Codecs.STRING).put("tool", item.toolName(), Codecs.STRING);
        }
    }
}
