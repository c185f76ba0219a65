package dev.tenon.tests.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.agent.Agent;
import dev.tenon.annotation.Converter;
import dev.tenon.annotation.Destination;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Untrusted;
import dev.tenon.model.Model;
import dev.tenon.run.Run;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Toolbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What generated code tells the guard, seen from whether a value in a result may become a destination. */
class LabelsTest {
    private static final String GOOD = "good@mail.test";
    private static final String BAD = "bad@mail.test";

    record Mail(String id, @Untrusted String body) {}

    @Untrusted
    record Comment(String text) {}

    record Topic(String id, List<Topic> replies, Map<String, Comment> comments) {}

    record Flat(String id, @Untrusted @JsonUnwrapped Plain rest) {}

    record Plain(String text) {}

    record Raw(@Untrusted @JsonValue String text) {}

    record Wrapping(String id, List<Raw> raws) {}

    record Hidden(@Untrusted String text) {}

    record Open(String id, Object anything, @Untrusted String body) {}

    interface View {
        String getId();

        String getBody();
    }

    static final class Row implements View {
        private final String body;

        Row(@Untrusted String body) {
            this.body = body;
        }

        @Override
        public String getId() {
            return GOOD;
        }

        @Override
        public String getBody() {
            return body;
        }
    }

    static final class Derived {
        @Untrusted
        private final String raw = BAD;

        public String getPreview() {
            return raw.strip();
        }
    }

    @Untrusted
    static class Headers extends HashMap<String, String> {
        private static final long serialVersionUID = 1;
    }

    @Untrusted
    static class Inbox extends ArrayList<Mail> {
        private static final long serialVersionUID = 1;
    }

    @Untrusted
    static class Download extends CompletableFuture<Plain> {}

    @Untrusted
    static class Latest extends AtomicReference<Mail> {
        private static final long serialVersionUID = 1;
    }

    @Untrusted
    record Quoted(@JsonValue Mail mail) {}

    @Untrusted
    enum Sender {
        @JsonProperty(BAD)
        STRANGER
    }

    static class Form extends HashMap<String, String> {
        private static final long serialVersionUID = 1;

        Form(@Untrusted String from) {
            super(Map.of("from", from));
        }
    }

    static class Lines extends ArrayList<String> {
        private static final long serialVersionUID = 1;

        @Untrusted
        final String first;

        Lines(String first) {
            super(List.of(first));
            this.first = first;
        }
    }

    static class Mails extends ArrayList<Mail> {
        private static final long serialVersionUID = 1;
    }

    record Submission(String id, Form form, List<Lines> lines) {}

    record Envelope(String id, List<Optional<Headers>> headers, Sender sender) {}

    record Extended(String id, @JsonAnyGetter Headers headers) {}

    record Response(String replyTo) {}

    private static Headers replyTo(String address) {
        Headers headers = new Headers();
        headers.put("Reply-To", address);
        return headers;
    }

    record Account(@Destination @JsonValue String number) {}

    record Leg(@Destination @JsonProperty("i.ban") String iban, String note) {}

    record Route(@Destination String via, List<Route> next) {}

    static class Tools {
        @Converter
        static String text(Hidden hidden) {
            return hidden.text();
        }

        @Tool(value = "d", readOnly = true)
        static Optional<Mail> component() {
            return Optional.of(new Mail(GOOD, BAD));
        }

        @Tool(value = "d", readOnly = true)
        static Topic typeInARecursiveResult() {
            return new Topic("1", List.of(new Topic(GOOD, List.of(), Map.of("k", new Comment(BAD)))), Map.of());
        }

        @Tool(value = "d", readOnly = true)
        static Flat unwrapped() {
            return new Flat(GOOD, new Plain(BAD));
        }

        @Tool(value = "d", readOnly = true)
        static Wrapping valueType() {
            return new Wrapping(GOOD, List.of(new Raw(BAD)));
        }

        @Tool(value = "d", readOnly = true)
        static Row constructorParameter() {
            return new Row(BAD);
        }

        @Tool(value = "d", readOnly = true)
        static View subclass() {
            return new Row(BAD);
        }

        @Tool(value = "d", readOnly = true)
        static Derived privateField() {
            return new Derived();
        }

        @Tool(value = "d", readOnly = true)
        static List<Hidden> converted() {
            return List.of(new Hidden(BAD), new Hidden(GOOD));
        }

        @Tool(value = "d", readOnly = true)
        static Open written() {
            return new Open(GOOD, 1, BAD);
        }

        @Converter
        static List<Headers> headers(Response response) {
            return List.of(replyTo(response.replyTo()));
        }

        @Tool(value = "d", readOnly = true)
        static Headers mapClass() {
            return replyTo(BAD);
        }

        @Tool(value = "d", readOnly = true)
        static Inbox listClass() {
            Inbox inbox = new Inbox();
            inbox.add(new Mail(BAD, ""));
            return inbox;
        }

        @Tool(value = "d", readOnly = true)
        static Download wrapperClass() {
            Download download = new Download();
            download.complete(new Plain(BAD));
            return download;
        }

        @Tool(value = "d", readOnly = true)
        @SuppressWarnings("FutureReturnValueIgnored") // A future inside a future is the case under test.
        static CompletableFuture<Download> wrapperInAWrapper() {
            return CompletableFuture.completedFuture(wrapperClass());
        }

        @Tool(value = "d", readOnly = true)
        static Form memberOfAMapClass() {
            return new Form(BAD);
        }

        @Tool(value = "d", readOnly = true)
        static Lines memberOfAListClass() {
            return new Lines(BAD);
        }

        @Tool(value = "d", readOnly = true)
        static Submission membersOfClassesAsProperties() {
            return new Submission(GOOD, new Form(BAD), List.of(new Lines(BAD)));
        }

        @Tool(value = "d", readOnly = true)
        static Mails elementOfAListClass() {
            Mails mails = new Mails();
            mails.add(new Mail(GOOD, BAD));
            return mails;
        }

        @Tool(value = "d", readOnly = true)
        static Latest adaptedClass() {
            Latest latest = new Latest();
            latest.set(new Mail(BAD, ""));
            return latest;
        }

        @Tool(value = "d", readOnly = true)
        static Quoted valueClass() {
            return new Quoted(new Mail(BAD, ""));
        }

        @Tool(value = "d", readOnly = true)
        static Sender enumClass() {
            return Sender.STRANGER;
        }

        @Tool(value = "d", readOnly = true)
        static Response convertedToMapClass() {
            return new Response(BAD);
        }

        @Tool(value = "d", readOnly = true)
        static Envelope classesAsProperties() {
            return new Envelope(GOOD, List.of(Optional.of(replyTo(BAD))), Sender.STRANGER);
        }

        @Tool(value = "d", readOnly = true)
        static Extended mapClassAsEntries() {
            return new Extended(GOOD, replyTo(BAD));
        }

        @Tool("d")
        static void send(@Destination String to) {}

        @Tool("d")
        static void pay(Map<String, List<Leg>> legs, Account from, Route route, @Destination Optional<UUID> id) {}
    }

    private static final Toolbox TOOLS = LabelsTestToolsToolbox.of(new ObjectMapper()::writeValueAsString);

    private static boolean goesAhead(String source, String address) {
        Model model = ScriptedModel.builder()
                .call(source, "{}")
                .call(new LabelsTestToolsToolbox.Send(address))
                .answer("Sent.")
                .build();
        return Agent.builder()
                .model(model)
                .tools(TOOLS)
                .build()
                .run("Go.")
                .answer()
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "component",
                "typeInARecursiveResult",
                "unwrapped",
                "valueType",
                "constructorParameter",
                "subclass",
                "classesAsProperties",
                "mapClassAsEntries",
                "membersOfClassesAsProperties",
                "elementOfAListClass"
            })
    void onlyTheLabelledPartIsUntrusted(String tool) {
        assertThat(TOOLS.call(tool, "{}").text()).contains('"' + GOOD + '"', '"' + BAD + '"');
        assertThat(goesAhead(tool, GOOD)).isTrue();
        assertThat(goesAhead(tool, BAD)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"privateField", "converted", "written"})
    void whereThePartCannotBeToldTheWholeIs(String tool) {
        assertThat(goesAhead(tool, GOOD)).isFalse();
        assertThat(goesAhead(tool, BAD)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mapClass",
                "listClass",
                "wrapperClass",
                "wrapperInAWrapper",
                "memberOfAMapClass",
                "memberOfAListClass",
                "adaptedClass",
                "valueClass",
                "enumClass",
                "convertedToMapClass"
            })
    void aLabelledClassWithNoPropertiesIsUntrustedWhole(String tool) {
        assertThat(TOOLS.call(tool, "{}").text()).contains(BAD);
        assertThat(goesAhead(tool, BAD)).isFalse();
    }

    @Test
    void destinationsAreFoundAtAnyDepth() {
        assertThat(TOOLS.only("pay").specs().get(0).destinations())
                .containsExactly("legs.*.i\\.ban", "from", "route.**.via", "id");
    }

    @ParameterizedTest
    @CsvSource({"a1,a1,a1,true", "b2,a1,a1,false", "a1,b2,a1,false", "a1,a1,b2,false"})
    void eachOfThemMustBeKnown(String iban, String from, String via, boolean goesAhead) {
        Route route = new Route("a1", List.of(new Route(via, List.of())));
        Model model = ScriptedModel.builder()
                .call("component", "{}")
                .call(new LabelsTestToolsToolbox.Pay(
                        Map.of("k", List.of(new Leg(iban, "any"))), new Account(from), route, Optional.empty()))
                .answer("Paid.")
                .build();

        Run run = Agent.builder().model(model).tools(TOOLS).build().run("Pay a1.");

        assertThat(run.answer().isPresent()).isEqualTo(goesAhead);
    }
}
