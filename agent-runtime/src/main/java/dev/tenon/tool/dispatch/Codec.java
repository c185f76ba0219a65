package dev.tenon.tool.dispatch;

import dev.tenon.internal.Log;
import dev.tenon.internal.Texts;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolException;
import dev.tenon.tool.internal.Node;
import dev.tenon.tool.internal.Output;
import dev.tenon.tool.internal.Parser;
import dev.tenon.tool.internal.Problems;
import dev.tenon.tool.internal.Unreadable;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes one Java type. Jakarta's constraints can be added to it, and apply to reading.
 *
 * <p>Generated code calls {@link #required} and {@link #put} on the codec, since javac takes several times as long over a
 * call of a generic method.
 *
 * @param <T> the type
 */
public abstract class Codec<T> {
    Codec() {}

    /** What a valid value looks like, to follow "expected". */
    abstract String expected();

    /** Reads a node and settles it. Where that adds a problem, what is returned may be null or incomplete. */
    abstract @Nullable T decode(Node node, Problems problems);

    abstract void encode(T value, Output out) throws Exception;

    /** Reads a map's key, to which loose matching never applies. */
    @Nullable
    T decodeKey(Node node, Problems problems) {
        boolean padded = !node.text().equals(node.text().strip());
        return padded && !takesBlank(" ") ? mismatch(node, problems) : decode(node, problems);
    }

    /** Whether this empty or blank text is a value of this type, and not a model's way to leave an optional value out. */
    boolean takesBlank(String text) {
        return false;
    }

    /** What a property holds when the model left it out. */
    @Nullable
    T absent() {
        return null;
    }

    boolean isAbsent(T value) {
        return false;
    }

    /** Whether the value's own settings leave it out of an object, also as a map's value. */
    boolean omits(T value) throws Exception {
        return false;
    }

    /** Whether the value would be written as an empty text, array or map. */
    boolean isEmpty(T value) throws Exception {
        return false;
    }

    final boolean meansAbsent(Node node) {
        return node.is(Node.Kind.NULL)
                || (node.is(Node.Kind.STRING) && node.text().isBlank() && !takesBlank(node.text()));
    }

    final void writeOrNull(@Nullable T value, Output out) throws Exception {
        if (value == null) {
            out.literal("null");
        } else {
            encode(value, out);
        }
    }

    final @Nullable T mismatch(Node node, Problems problems) {
        problems.expected(node, expected());
        return null;
    }

    /** Reports that the user's constructor, setter or converter threw. Only a message meant as validation is shown. */
    static void rejected(Node node, Exception e, Problems problems) {
        boolean meantForCaller = e instanceof IllegalArgumentException || e instanceof ToolException;
        String message = meantForCaller ? e.getMessage() : null;
        if (!meantForCaller) {
            Log.debug("Building a tool's argument threw. The model is told only the exception's class.", e);
        }
        problems.add(
                node,
                "the value was rejected: "
                        + (message == null ? e.getClass().getSimpleName() : Texts.oneLine(message, 300)));
    }

    /** Parses a string that holds an array or object in place of the value itself. Returns false if it is broken. */
    static boolean unquote(Node node, String opener, Problems problems) {
        if (node.is(Node.Kind.STRING) && node.text().stripLeading().startsWith(opener)) {
            try {
                node.become(Parser.parse(node.text(), node.depth()));
            } catch (Unreadable e) {
                problems.add(node, "got a string whose content is " + e.reason());
                return false;
            }
        }
        return true;
    }

    /** Does {@link Fields#required}. */
    public final @Nullable T required(Fields in, String key) {
        return in.required(key, this);
    }

    /** Does {@link Fields#optional}. */
    public final @Nullable T optional(Fields in, String key) {
        return in.optional(key, this);
    }

    /** Does {@link Fields#orDefault}. */
    public final @Nullable T orDefault(Fields in, String key, String json) {
        return in.orDefault(key, this, json);
    }

    /** Does {@link FieldWriter#put}. */
    public final void put(FieldWriter out, String key, @Nullable T value) {
        out.put(key, value, this);
    }

    /** Does {@link Results#json}. */
    public final Observation result(@Nullable T value) {
        return Results.json(value, this);
    }

    /** Returns the codec of a list of these. */
    public final Codec<List<T>> list() {
        return Codecs.list(this);
    }

    Codec<T> constrained(Rule rule) {
        return Constrained.of(this, List.of(rule));
    }

    /** Requires a number of at least the limit. */
    public final Codec<T> min(long limit) {
        return constrained(new Rule.Bound(BigDecimal.valueOf(limit), 1, true));
    }

    /** Requires a number above a decimal limit, or at it. */
    public final Codec<T> min(String limit, boolean inclusive) {
        return constrained(new Rule.Bound(new BigDecimal(limit), 1, inclusive));
    }

    /** Requires a number of at most the limit. */
    public final Codec<T> max(long limit) {
        return constrained(new Rule.Bound(BigDecimal.valueOf(limit), -1, true));
    }

    /** Requires a number below a decimal limit, or at it. */
    public final Codec<T> max(String limit, boolean inclusive) {
        return constrained(new Rule.Bound(new BigDecimal(limit), -1, inclusive));
    }

    /** Limits a number's digits before and after the point. */
    public final Codec<T> digits(int whole, int fraction) {
        return constrained(new Rule.Digits(whole, fraction));
    }

    /** Limits the code points of a string, or the elements of an array, collection or map. */
    public final Codec<T> size(int min, int max) {
        return constrained(new Rule.Size(min, max));
    }

    /** Requires a whole string to match, with the flags of {@link java.util.regex.Pattern}. */
    public final Codec<T> pattern(String regex, int flags) {
        return constrained(new Rule.Matches(regex, flags));
    }

    /** Requires a string with more than white space. */
    public final Codec<T> notBlank() {
        return constrained(new Rule.NotBlank());
    }

    /** Requires an email address. */
    public final Codec<T> email() {
        return constrained(new Rule.Email());
    }

    /** Requires a boolean to have this value. */
    public final Codec<T> exactly(boolean value) {
        return constrained(new Rule.Exactly(value));
    }

    /** Requires a date or time before now. */
    public final Codec<T> past(boolean orPresent) {
        return constrained(new Rule.When(-1, orPresent));
    }

    /** Requires a date or time after now. */
    public final Codec<T> future(boolean orPresent) {
        return constrained(new Rule.When(1, orPresent));
    }
}
