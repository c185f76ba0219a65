package dev.tenon.tests.tool;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.tenon.annotation.Converter;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import jakarta.validation.constraints.Min;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Tools that return their one argument, of types that Jackson does not read as they stand. */
final class Beyond {
    private Beyond() {}

    sealed interface Expr {}

    record Num(int value) implements Expr {}

    record Zero() implements Expr {}

    sealed interface Compound extends Expr {}

    @JsonTypeName("sum")
    record Add(Expr left, Expr right) implements Compound {}

    sealed interface Tree<T> {}

    record Leaf<T>(T value) implements Tree<T> {}

    record Fork<U>(List<Tree<U>> children) implements Tree<U> {}

    record Label(String text) implements Tree<String> {}

    static final class Point {
        final int x;
        final int y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        public int getX() {
            return x;
        }

        public int getY() {
            return y;
        }
    }

    record Defaults(
            @Param(defaultValue = "3") int days,
            @Param(defaultValue = "IN_PROGRESS") Echo.Stage stage,
            @Param(defaultValue = "") String note,
            @Param(defaultValue = "[1, 2]") List<Long> ids,
            @JsonProperty(defaultValue = "2026-03-04") LocalDate day,
            @Param(defaultValue = "{\"x\":1,\"y\":2}") Point at) {}

    @Converter
    static StringBuilder builder(String text) {
        return new StringBuilder(text);
    }

    @Converter
    static String string(StringBuilder builder) {
        return builder.toString();
    }

    @Converter
    static AtomicInteger counter(@Min(0) int value) {
        return new AtomicInteger(value);
    }

    @Converter
    static int count(AtomicInteger counter) {
        return counter.get();
    }

    @Tool("Echoes.")
    static Expr expr(Expr v) {
        return v;
    }

    @Tool("Echoes.")
    static Tree<LocalDate> dates(Tree<LocalDate> v) {
        return v;
    }

    @Tool("Echoes.")
    static Tree<String> labels(Tree<String> v) {
        return v;
    }

    @Tool("Echoes.")
    static Point point(Point v) {
        return v;
    }

    @Tool("Echoes.")
    static Defaults defaults(Defaults v) {
        return v;
    }

    @Tool("Echoes.")
    static Path path(Path v) {
        return v;
    }

    @Tool("Echoes.")
    static Map<String, List<StringBuilder>> builders(Map<String, List<StringBuilder>> v) {
        return v;
    }

    @Tool("Echoes.")
    static AtomicInteger[] counters(AtomicInteger[] v) {
        return v;
    }

    @Tool("Echoes.")
    static Map<Short, Boolean> flags(Map<Short, Boolean> v) {
        return v;
    }
}
