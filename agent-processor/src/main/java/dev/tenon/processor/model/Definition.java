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

    /** With a {@code valueAccessor}, from {@code @JsonValue}, the values are known only at run time. */
    record Enumeration(
            TypeName type,
            String description,
            List<Constant> constants,
            @Nullable String valueAccessor,
            String jsonType)
            implements Definition {
        @Override
        public boolean input() {
            return true;
        }
    }

    record Constant(String javaName, String value, List<String> aliases, String description) {}

    /** A record or bean. A result has no creator. */
    record Struct(
            TypeName type,
            String description,
            List<Member> members,
            @Nullable Creator creator,
            List<String> ignoredKeys,
            boolean ignoresUnknown,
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
     */
    record Member(
            Property property,
            @Nullable String getter,
            @Nullable Setter setter) {}

    /** With {@code mayReturnCopy}, the method's result takes the place of the object that it was called on. */
    record Setter(String name, boolean isField, boolean mayReturnCopy) {}

    /** Gives a union's case its own tag. */
    record TagSetter(Setter setter, String tag) {}

    /**
     * How a struct is made.
     *
     * @param factory the static method, or null for the constructor
     * @param builder the type that the factory returns, if it returns a builder
     */
    record Creator(
            @Nullable String factory,
            List<Argument> arguments,
            @Nullable TypeName builder,
            boolean overloaded,
            @Nullable TagSetter tagSetter) {}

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

    /** A type that travels as another. Each conversion is an expression of a variable named {@code value}. */
    record Converted(
            TypeName type,
            String description,
            TypeName wireType,
            Shape wire,
            @Nullable CodeBlock fromWire,
            @Nullable CodeBlock toWire,
            boolean throwsThrowable)
            implements Definition {
        @Override
        public boolean input() {
            return fromWire != null;
        }
    }
}
