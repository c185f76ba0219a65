package dev.tenon.processor.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's type, which gets a generated codec. */
public sealed interface Definition {
    TypeName type();

    /** Whether models send it. Otherwise it is only ever a result. */
    boolean input();

    String description();

    /**
     * An enum.
     *
     * @param valueAccessor from {@code @JsonValue}, with which the values are known only at run time
     * @param factory gives the constant for a text named {@code value} that is not listed
     */
    record Enumeration(
            TypeName type,
            String description,
            List<Constant> constants,
            @Nullable String valueAccessor,
            String jsonType,
            @Nullable CodeBlock factory)
            implements Definition {
        @Override
        public boolean input() {
            return true;
        }
    }

    record Constant(String javaName, String value, List<String> aliases, String description) {}

    /**
     * A record or bean. A result has no creator.
     *
     * @param hasGaps whether a result leaves out what only the application's mapper could write
     * @param leavesOutMedia whether a medium is among what a result leaves out and a mapper would write
     * @param comparesWithNew whether its members' shapes refer to a new instance, named {@code defaults}
     */
    record Struct(
            TypeName type,
            String description,
            List<Member> members,
            @Nullable Creator creator,
            List<String> ignoredKeys,
            boolean ignoresUnknown,
            List<Check> checks,
            boolean hasGaps,
            boolean leavesOutMedia,
            boolean comparesWithNew,
            boolean throwsThrowable)
            implements Definition {
        @Override
        public boolean input() {
            return creator != null;
        }

        public List<Property> properties() {
            return members.stream().map(Member::property).toList();
        }
    }

    /**
     * A property with the code that reaches it.
     *
     * @param getter what follows {@code value.} to read it, if anything does
     * @param setter the method or field that sets it, if the creator does not
     * @param mayBeUnloaded whether the getter may reach for something lazy
     */
    record Member(
            Property property,
            @Nullable String getter,
            @Nullable Setter setter,
            boolean mayBeUnloaded) {}

    /** A rule about a whole struct: an expression of it that must be true, and what a model is told otherwise. */
    record Check(Snippet holds, String problem) {}

    /**
     * A method or field that sets a property.
     *
     * @param mayReturnCopy whether the method's result takes the place of the object that it was called on
     * @param hasDefault whether what it would set starts with a value, as far as no getter can tell
     */
    record Setter(String name, boolean isField, boolean mayReturnCopy, boolean hasDefault) {}

    /** Gives a union's case its own tag. */
    record TagSetter(Setter setter, String tag) {}

    /**
     * How a struct is made.
     *
     * @param factory the static method, or null for the constructor, which is the builder's if there is one
     */
    record Creator(
            @Nullable String factory,
            List<Argument> arguments,
            @Nullable Builder builder,
            boolean overloaded,
            @Nullable TagSetter tagSetter) {}

    /** With the method that ends it. */
    record Builder(TypeName type, String build) {}

    /** An argument of a creator: the property with this Java name, or else a fixed string, or else null or zero. */
    record Argument(
            TypeName type,
            @Nullable String property,
            @Nullable String fixed) {}

    record Union(TypeName type, boolean input, String description, String tagKey, List<Case> cases)
            implements Definition {}

    /** The key is that of a struct. The depth is how many superclasses it has. */
    record Case(String tag, List<String> aliases, String key, int depth) {
        /** Every name that is read. Only the tag is written, and in the schema. */
        public List<String> names() {
            return Stream.concat(Stream.of(tag), aliases.stream()).toList();
        }
    }

    /**
     * A type that travels as another. Each conversion is an expression of a variable named {@code value}.
     *
     * @param isByConverter whether the conversion is a {@code @Converter}, of which the application's mapper knows nothing
     */
    record Converted(
            TypeName type,
            String description,
            TypeName wireType,
            Shape wire,
            @Nullable CodeBlock fromWire,
            @Nullable CodeBlock toWire,
            boolean isByConverter,
            boolean throwsThrowable)
            implements Definition {
        /** One that only results have, and that the application's mapper would write alike. */
        public static Converted written(TypeName type, TypeName wireType, Shape wire, CodeBlock toWire) {
            return new Converted(type, "", wireType, wire, null, toWire, false, false);
        }

        @Override
        public boolean input() {
            return fromWire != null;
        }
    }
}
