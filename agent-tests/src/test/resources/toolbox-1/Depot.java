package depot;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.annotation.Answer;
import dev.tenon.annotation.Converter;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Toolset;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.ToolException;
import jakarta.validation.constraints.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.*;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

public class Depot {
    @Toolset(Depot.class)
    public static class All {}

    @Answer
    public record Verdict(boolean shipped) {}

    public enum Speed {
        /** By tomorrow. */
        FAST,
        SLOW;

        @JsonValue
        public String code() {
            return name().substring(0, 1);
        }
    }

    public sealed interface Place {}

    @JsonIgnoreProperties(value = "legacy", ignoreUnknown = true)
    public record Locker(@JsonAlias("number") long id) implements Place {}

    public record Home(@NotBlank String street, Optional<@Email String> email) implements Place {}

    public record Box(UUID id, byte[] seal, int[] sizes, Set<Speed> speeds, List<@Nullable Box> inner) {}

    public record Amounts(
            byte b, short s, float f, BigInteger big, OptionalInt i, OptionalLong l, OptionalDouble d,
            @DecimalMin(value = "0.5", inclusive = false) @DecimalMax("9.5") @Digits(integer = 1, fraction = 20) BigDecimal exact) {}

    public static class Label {
        private String text = "";

        public void setText(String text) {
            this.text = text;
        }
    }

    @Converter
    static StringBuilder builder(String text) {
        return new StringBuilder(text);
    }

    @Converter
    static String text(StringBuilder builder) {
        return builder.toString();
    }

    @Tool(value = "Ships.", approval = true, cost = 2, timeoutMillis = 1000, finishes = true)
    public CompletableFuture<Place> ship(Place to, @Param(defaultValue = "1") @Min(1) @Max(9) int count, ToolContext context) {
        context.charge(count);
        return CompletableFuture.completedFuture(to);
    }

    @Tool(value = "Packs.", idempotent = true)
    public Map<Speed, Box> pack(Map<Speed, Box> boxes) {
        return boxes;
    }

    @Tool(value = "Weighs.", readOnly = true, repeatable = true)
    public static Amounts weigh(Amounts amounts) {
        return amounts;
    }

    @Tool("Notes.")
    public String note(JsonNode any, Map<String, Object> plain, Label label) {
        return any + " " + plain + " " + label.text;
    }

    @Tool("Reverses.")
    public StringBuilder reverse(StringBuilder text) {
        return text.reverse();
    }

    @Tool("Finds.")
    public Optional<String> find(@Pattern(regexp = "[a-z]+") @Size(max = 3) String code) {
        return Optional.of(code);
    }

    @Tool("Books.")
    public void book(@Past LocalDate ordered, @Future Instant due, @AssertTrue boolean agreed, @Nullable Speed speed) {
        if (speed == Speed.FAST) {
            throw new ToolException("No courier is free.");
        }
    }
}
