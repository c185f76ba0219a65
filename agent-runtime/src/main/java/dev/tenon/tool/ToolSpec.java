package dev.tenon.tool;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.Texts;
import dev.tenon.internal.Trust;
import dev.tenon.internal.Unseen;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a model is told about a tool, and what an agent needs to know to run it safely. */
public final class ToolSpec {
    static final int MAX_NAME_LENGTH = 64;

    static {
        Unseen.install(new UnseenOfSpecs());
    }

    private final String name;
    private final String description;
    private final String schema;
    private final @Nullable String resultSchema;
    private final boolean readOnly;
    private final boolean idempotent;
    private final boolean repeatable;
    private final boolean approval;
    private final boolean finishes;
    private final boolean deferred;
    private final long timeoutMillis;
    private final long cost;

    final @Nullable Object child;
    final Trust trust;

    /** Whether the compiler wrote the schema, which all providers then take as it is. */
    final boolean isGenerated;

    /** Null if nothing was said. */
    private final @Nullable List<String> destinations;

    /** Null if nothing was said. */
    private final @Nullable Boolean searchable;

    private ToolSpec(String name, Builder builder) {
        this.name = checkName(name);
        this.description = builder.description;
        this.schema = builder.schema;
        this.resultSchema = builder.resultSchema;
        this.readOnly = builder.readOnly;
        this.idempotent = builder.idempotent;
        this.repeatable = builder.repeatable;
        this.approval = builder.approval;
        this.finishes = builder.finishes;
        this.timeoutMillis = builder.timeoutMillis;
        this.cost = builder.cost;
        this.deferred = builder.deferred;
        this.child = builder.child;
        this.searchable = builder.searchable;
        this.trust = builder.trust;
        this.isGenerated = builder.isGenerated;
        this.destinations = builder.destinations;
        if (deferred && finishes) {
            throw new IllegalArgumentException("The tool " + name
                    + " is deferred, so it has no result with which to finish a run. Remove deferred or finishes.");
        }
    }

    /**
     * Starts a spec.
     *
     * @param name matches {@code [a-zA-Z_][a-zA-Z0-9_-]{0,63}}, which every provider accepts
     * @param description what the tool does
     * @param schema a JSON Schema of an object
     */
    public static Builder builder(String name, String description, String schema) {
        return new Builder(name, description, schema);
    }

    /**
     * Maps the names of tools from elsewhere to names that every provider accepts. A legal name stays. In the others
     * {@code _} replaces what is not allowed, and a suffix parts those that would clash. Order makes no difference.
     */
    public static Map<String, String> legalNames(Collection<String> names) {
        return LegalNames.of(names);
    }

    /** Returns the name that the model calls. */
    public String name() {
        return name;
    }

    /** Returns what the tool does. */
    public String description() {
        return description;
    }

    /** Returns the JSON Schema (2020-12) of the arguments. */
    public String schema() {
        return schema;
    }

    /**
     * Returns a JSON Schema that every result which is written fits. There is none for text, or where a
     * {@link ResultWriter} may write the result. No model is sent it, and it has no part in {@code equals}.
     */
    public Optional<String> resultSchema() {
        return Optional.ofNullable(resultSchema);
    }

    /** Returns whether the tool changes nothing. */
    public boolean readOnly() {
        return readOnly;
    }

    /** Returns whether running one call twice has the effect of running it once. */
    public boolean idempotent() {
        return idempotent;
    }

    /** Returns whether the same call can rightly give a new result. */
    public boolean repeatable() {
        return repeatable;
    }

    /** Returns whether every call needs a person's approval. */
    public boolean approval() {
        return approval;
    }

    /** Returns whether the tool's result is the run's answer. */
    public boolean finishes() {
        return finishes;
    }

    /** Returns whether the tool only starts its work, and its result is supplied later. Only an agent runs such a tool. */
    public boolean deferred() {
        return deferred;
    }

    /** Returns whether a result, or any part of it, may hold an outsider's words. */
    public boolean untrusted() {
        return trust.exposes();
    }

    /** Returns the paths of the arguments that say where a call's effect goes, as {@link Builder#destinations} takes them. */
    public List<String> destinations() {
        return destinations == null ? List.of() : destinations;
    }

    /** Returns whether an agent lists the tool only once a search has found it. It has no part in {@code equals}. */
    public boolean searchable() {
        return searchable != null && searchable;
    }

    /** Returns how long an agent waits for a call, or zero for no limit. */
    public long timeoutMillis() {
        return timeoutMillis;
    }

    /** Returns what a call counts against the tool budget. */
    public long cost() {
        return cost;
    }

    /** Returns a builder that starts with all that this spec says. See {@link Toolbox#withSpecs} for its use. */
    public Builder toBuilder() {
        Builder builder = builder(name, description, schema)
                .readOnly(readOnly)
                .idempotent(idempotent)
                .repeatable(repeatable)
                .approval(approval)
                .finishes(finishes)
                .timeoutMillis(timeoutMillis)
                .deferred(deferred)
                .cost(cost);
        builder.resultSchema = resultSchema;
        builder.child = child;
        builder.trust = trust;
        builder.isGenerated = isGenerated;
        builder.searchable = searchable;
        builder.destinations = destinations;
        return builder;
    }

    ToolSpec withChild(@Nullable Object other) {
        Builder builder = toBuilder();
        builder.child = other;
        return builder.build();
    }

    /** The compiler has seen the tool's types, so one with no label is trusted. */
    ToolSpec asGenerated() {
        Builder builder = toBuilder();
        builder.trust = trust.orWarier(Trust.TRUSTED);
        builder.isGenerated = true;
        return builder.build();
    }

    ToolSpec withTrust(Trust other) {
        Builder builder = toBuilder();
        builder.trust = other;
        return builder.build();
    }

    /** Returns this spec with the labels and the child of another, where it says nothing itself, as when it was built anew. */
    ToolSpec carrying(ToolSpec other) {
        boolean lacksChild = child == null && other.child != null;
        boolean lacksTrust = trust == Trust.UNSTATED && other.trust != Trust.UNSTATED;
        boolean lacksDestinations = destinations == null && other.destinations != null;
        boolean lacksSearchable = searchable == null && other.searchable != null;
        if (!lacksChild && !lacksTrust && !lacksDestinations && !lacksSearchable) {
            return this;
        }
        Builder builder = toBuilder();
        builder.child = lacksChild ? other.child : child;
        builder.searchable = lacksSearchable ? other.searchable : searchable;
        builder.trust = lacksTrust ? other.trust : trust;
        builder.destinations = lacksDestinations ? other.destinations : destinations;
        return builder.build();
    }

    ToolSpec named(String newName) {
        return new ToolSpec(newName, toBuilder());
    }

    /**
     * Settles a difference between the spec that a toolbox lists and the one of a call that it prepared: what holds a
     * call back counts if either says it, and what frees a call counts only if both do. All else is this spec's.
     */
    ToolSpec asCautiousAs(ToolSpec other) {
        boolean agree = approval == other.approval
                && deferred == other.deferred
                && readOnly == other.readOnly
                && idempotent == other.idempotent
                && trust == other.trust
                && destinations().equals(other.destinations());
        if (agree) {
            return carrying(other);
        }
        boolean waits = deferred || other.deferred;
        Builder builder = toBuilder();
        builder.trust = trust.orWarier(other.trust);
        if (!destinations().equals(other.destinations())) {
            builder.destinations = Stream.concat(destinations().stream(), other.destinations().stream())
                    .distinct()
                    .toList();
        }
        return builder.approval(approval || other.approval)
                .deferred(waits)
                .finishes(finishes && !waits)
                .readOnly(readOnly && other.readOnly)
                .idempotent(idempotent && other.idempotent)
                .build()
                .carrying(other);
    }

    // By hand, because loading the regex engine would slow every start.
    private static String checkName(String name) {
        boolean legal = !name.isEmpty() && name.length() <= MAX_NAME_LENGTH;
        for (int i = 0; legal && i < name.length(); i++) {
            char c = name.charAt(i);
            legal = (c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || c == '_'
                    || (i > 0 && ((c >= '0' && c <= '9') || c == '-'));
        }
        if (!legal) {
            throw new IllegalArgumentException("Providers refuse the tool name " + Texts.quote(name)
                    + ". Use at most 64 ASCII letters, digits, '_' and '-', and start with a letter or '_'.");
        }
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ToolSpec that
                && name.equals(that.name)
                && description.equals(that.description)
                && schema.equals(that.schema)
                && readOnly == that.readOnly
                && idempotent == that.idempotent
                && repeatable == that.repeatable
                && approval == that.approval
                && finishes == that.finishes
                && deferred == that.deferred
                && untrusted() == that.untrusted()
                && destinations().equals(that.destinations())
                && timeoutMillis == that.timeoutMillis
                && cost == that.cost;
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + schema.hashCode();
    }

    @Override
    public String toString() {
        return name + ": " + description;
    }

    /** Builds a {@link ToolSpec}. Every flag starts false, and every number zero. */
    public static final class Builder {
        private final String name;
        private final String description;
        private final String schema;
        private @Nullable String resultSchema;
        private boolean readOnly;
        private boolean idempotent;
        private boolean repeatable;
        private boolean approval;
        private boolean finishes;
        private boolean deferred;
        private long timeoutMillis;
        private long cost;
        private @Nullable Object child;
        private Trust trust = Trust.UNSTATED;
        private boolean isGenerated;
        private @Nullable List<String> destinations;
        private @Nullable Boolean searchable;

        private Builder(String name, String description, String schema) {
            this.name = requireNonNull(name, "name");
            this.description = requireNonNull(description, "description");
            this.schema = requireNonNull(schema, "schema");
            if (!schema.stripLeading().startsWith("{")) {
                throw new IllegalArgumentException("The schema of " + name + " is " + Texts.quote(schema)
                        + ". Give the name, the description, and then a JSON object.");
            }
        }

        /** Sets {@link ToolSpec#resultSchema()}. */
        public Builder resultSchema(String resultSchema) {
            this.resultSchema = requireNonNull(resultSchema, "resultSchema");
            return this;
        }

        /** Sets {@link ToolSpec#readOnly()}. */
        public Builder readOnly(boolean readOnly) {
            this.readOnly = readOnly;
            return this;
        }

        /** Sets {@link ToolSpec#idempotent()}. */
        public Builder idempotent(boolean idempotent) {
            this.idempotent = idempotent;
            return this;
        }

        /** Sets {@link ToolSpec#repeatable()}. */
        public Builder repeatable(boolean repeatable) {
            this.repeatable = repeatable;
            return this;
        }

        /** Sets {@link ToolSpec#approval()}. */
        public Builder approval(boolean approval) {
            this.approval = approval;
            return this;
        }

        /** Sets {@link ToolSpec#finishes()}. */
        public Builder finishes(boolean finishes) {
            this.finishes = finishes;
            return this;
        }

        /** Sets {@link ToolSpec#deferred()}. */
        public Builder deferred(boolean deferred) {
            this.deferred = deferred;
            return this;
        }

        /**
         * Says whether the whole result may hold an outsider's words. Only if this is set to false outright do the values in
         * the result count as known to the injection guard.
         */
        public Builder untrusted(boolean untrusted) {
            this.trust = untrusted ? Trust.UNTRUSTED : Trust.TRUSTED;
            return this;
        }

        /**
         * Names the arguments that say where a call's effect goes. A path is keys joined by dots, such as
         * {@code payee.iban}, and passes through arrays. {@code *} stands for any key, and {@code **} for any number of
         * them. A backslash makes the next character a plain one.
         */
        public Builder destinations(String... paths) {
            this.destinations = List.of(paths);
            if (destinations.contains("")) {
                throw new IllegalArgumentException(
                        "A destination of " + name + " is empty. Give the key of an argument.");
            }
            return this;
        }

        /** Sets {@link ToolSpec#searchable()}. */
        public Builder searchable(boolean searchable) {
            this.searchable = searchable;
            return this;
        }

        /** Sets {@link ToolSpec#timeoutMillis()}. */
        public Builder timeoutMillis(long timeoutMillis) {
            this.timeoutMillis = notNegative("timeoutMillis", timeoutMillis);
            return this;
        }

        /** Sets {@link ToolSpec#cost()}. */
        public Builder cost(long cost) {
            this.cost = notNegative("cost", cost);
            return this;
        }

        /** Returns the spec, or throws {@link IllegalArgumentException} if its name is illegal, or it is both deferred and finishes. */
        public ToolSpec build() {
            return new ToolSpec(name, this);
        }

        private long notNegative(String setting, long value) {
            if (value < 0) {
                throw new IllegalArgumentException(
                        "The " + setting + " of " + name + " is " + value + ". Give zero or more.");
            }
            return value;
        }
    }
}
