package desk;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.tenon.annotation.Converter;
import dev.tenon.annotation.Tool;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

class Shipping {
    record Box<T>(T content, List<Box<T>> inner) {}

    sealed interface Target {}

    /** A parcel locker. */
    record Locker(@JsonProperty("locker_id") long id) implements Target {}

    static final class Home implements Target {
        @JsonAlias("road")
        public String street;

        private LocalDate after;

        public @Nullable LocalDate getAfter() {
            return after;
        }

        public void setAfter(LocalDate after) {
            this.after = after;
        }
    }

    @Converter
    static java.io.File file(String path) {
        return new java.io.File(path);
    }

    @Tool("Ships boxes.")
    CompletableFuture<Void> ship(Box<String> box, Target to, Optional<java.io.File> label, Map<String, ? extends JsonNode> extras) {
        return CompletableFuture.completedFuture(null);
    }
}
