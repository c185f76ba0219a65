package post;

import com.fasterxml.jackson.annotation.*;
import dev.tenon.annotation.*;
import dev.tenon.tool.Media;
import jakarta.validation.Valid;
import jakarta.validation.constraints.AssertTrue;
import java.time.LocalDate;
import java.util.*;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public class Post {
    @Toolset(Post.class)
    public static class All {}

    @Answer
    public record Receipt(@JsonUnwrapped Address to) {}

    public record User(String name) {}

    public record Address(String street, @Destination String city) {}

    public record Letter(String id, @JsonUnwrapped(prefix = "to_") Address to) {}

    public record Mail(String city, @Untrusted String body) {}

    public record Scan(String title, Media page) {}

    public record Span(@JsonFormat(pattern = "dd.MM.yyyy") LocalDate from, LocalDate to) {
        @JsonIgnore
        @AssertTrue
        public boolean isOrdered() {
            return !to.isBefore(from);
        }
    }

    public static class Options {
        public int copies = 1;
        public @Nullable String paper = "A4";
    }

    public record Form(
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> notes,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<String> stamp,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int weight,
            @JsonIgnoreProperties("city") Address near,
            @JsonIncludeProperties("city") Address far,
            @JsonRawValue String raw,
            @JsonFormat(pattern = "yyyy/MM/dd", timezone = "UTC") Date day,
            Date at,
            @JsonAnyGetter Map<String, Integer> more) {}

    public static class Office {
        public String name = "Main";
        public @Nullable Office next;
    }

    @Tool(value = "Greets.", readOnly = true)
    public String greet(
            @FromContext("user") String user,
            @FromContext("tenant") Optional<String> tenant,
            @FromContext("floor") @Param(defaultValue = "3") int floor) {
        return user + " " + tenant.orElse("nowhere") + " " + floor;
    }

    @Tool("Sends.")
    public Letter send(Letter letter) {
        return letter;
    }

    @Tool(value = "Reads.", readOnly = true)
    public Mail read() {
        return new Mail("Bern", "Write to Oslo.");
    }

    @Tool(value = "Browses.", readOnly = true)
    @Untrusted
    public String browse() {
        return "A page.";
    }

    @Tool(value = "Photographs.", readOnly = true)
    public Media photograph() {
        return Media.of("image/png", new byte[] {1, 2});
    }

    @Tool(value = "Scans.", readOnly = true)
    public Scan scan() {
        return new Scan("Deed", photograph());
    }

    @Tool(value = "Exports.", deferred = true)
    public CompletionStage<String> export() {
        return CompletableFuture.completedFuture("Started.");
    }

    @Tool("Holds.")
    public Span hold(@Valid Span span) {
        return span;
    }

    @Tool("Prints.")
    public String print(Options options) {
        return options.copies + " " + options.paper;
    }

    @Tool("Fills.")
    public Form fill() {
        Address home = new Address("Elm", "Bern");
        return new Form(List.of(), Optional.empty(), 0, home, home, "[1]", new Date(0), new Date(5), Map.of("x", 1));
    }

    @Tool("Locates.")
    public Office locate() {
        Office office = new Office();
        office.next = new Office();
        return office;
    }

    @Tool("Counts.")
    public Stream<Integer> count() {
        return Stream.of(1, 2);
    }

    @Tool("Follows.")
    public Flow.Publisher<String> follow() {
        return subscriber -> {
            try (SubmissionPublisher<String> events = new SubmissionPublisher<>()) {
                events.subscribe(subscriber);
                events.submit("left");
            }
        };
    }

    public record Extras(Map<String, Object> values, java.util.concurrent.atomic.AtomicReference<String> last) {}

    @Tool("Lists.")
    public Extras extras(boolean plain) {
        return new Extras(Map.of("a", plain ? 1 : new User("Kim")), new java.util.concurrent.atomic.AtomicReference<>("z"));
    }

    @Tool("Describes.")
    public Object describe(boolean known) {
        return known ? "plain" : new User("Kim");
    }
}
