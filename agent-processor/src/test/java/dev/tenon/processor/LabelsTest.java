package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            @Tool("d") void t(@Destination boolean b) {}                                  | error | [TenonBadDestination] t -> b: @Destination does not fit here
            record R(String a) {} @Tool("d") void t(@Destination List<R> r) {}            | error | is not text, a number
            record R(@Destination Map<String, String> m) {} @Tool("d") void t(R r) {}     | error | R.m: @Destination does not fit
            @Destination @Tool("d") void t(String to) {}                                  | error | Put it on a parameter
            @Tool("d") void t(@Untrusted String s) {}                                     | warning | Put it on the method
            @Untrusted @Tool(value = "d", readOnly = true) void t(java.net.URI page) {}   | warning | [TenonUnmarkedUrl] t: untrusted text could make a model put secrets into the address page
            record M(@Untrusted String s) {} record R(List<java.net.URL> all) {} @Tool("d") M m() { return null; } @Tool(value = "d", readOnly = true) void t(R r) {} | warning | the address r.all
            static class Pages { @Tool("d") void t() {} } @Untrusted @Toolset(Pages.class) static class Web {} | error | Put it on the joined classes
            static class R { @Destination private String url; public void setAddress(String a) {} } @Tool("d") void t(R r) {} | error | R.url: @Destination does not fit here: it reaches no property
            static class R { @Destination private String url; @JsonCreator R(@JsonProperty("address") String a) {} } @Tool("d") void t(R r) {} | error | Put it on the setter, or the parameter of the creator
            static class R { public String address; @Destination String url() { return address; } } @Tool("d") void t(R r) {} | error | R.url: @Destination does not fit
            static class R { public String url; R() {} R(@Destination String url) {} } @Tool("d") void t(R r) {} | error | R.url: @Destination does not fit
            static class R { private String url; private R() {} static B builder() { return null; } } static class B { @Destination B url(String u) { return this; } R build() { return null; } } @Tool("d") void t(R r) {} | error | R.url: @Destination does not fit
            @Untrusted @Tool(value = "d", readOnly = true) void t(Map<String, java.net.URI> pages) {} | warning | the address pages, and this call would run unasked. A map cannot be a @Destination
            @Untrusted @Tool(value = "d", readOnly = true) void t(List<TreeMap<String, List<java.net.URL>>> pages) {} | warning | [TenonUnmarkedUrl]
            @Untrusted @Tool(value = "d", readOnly = true) void t(Map<java.net.URI, String> pages) {} | warning | [TenonUnmarkedUrl]
            """)
    void aLabelInTheWrongPlaceOrMissingIsOneMessage(String members, String kind, String message) {
        assertThat(Build.ofMembers(members).messages())
                .singleElement()
                .asString()
                .startsWith(kind)
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Destination private String url; public void setUrl(String url) {}",
                "private String url; @Destination public void setAddress(String address) {}",
                "private String url; public void setAddress(@Destination String address) {}",
                "private String url; @JsonCreator R(@Destination @JsonProperty(\"address\") String a) {}",
                "@Destination @JsonProperty(\"address\") private String url; @JsonCreator R(@JsonProperty(\"address\") String a) {}",
                "@Destination public String url; R() {} R(@Destination String url) {}"
            })
    void aDestinationThatReachesAPropertyIsInTheContract(String members) {
        String labelled = "static class R { " + members + " } @Tool(\"d\") void t(R r) {}";

        assertThat(build(labelled, true)).isEmpty();
        assertThat(build(labelled.replace("@Destination", ""), false))
                .singleElement()
                .asString()
                .contains("is no longer a @Destination");
    }

    private List<String> build(String members, boolean accepts) {
        return Build.ofMembers(members, "-Atenon.contract=" + folder, "-Atenon.accept=" + accepts)
                .messages();
    }

    @ParameterizedTest(name = "{0} -> {1}")
    @CsvSource(delimiter = '|', textBlock = """
            @Untrusted @Tool("d") void t() {}                              | @Tool("d") void t() {}                                        | whole result is no longer @Untrusted
            record R(@Untrusted String a, @Untrusted String b) {} @Tool("d") List<R> t() { return null; } | record R(@Untrusted String a, String b) {} @Tool("d") List<R> t() { return null; } | b in its result is no longer @Untrusted
            @Tool("d") void t(@Destination String a) {}                    | @Tool("d") void t(String a) {}                                | a is no longer a @Destination
            @Tool("d") void t(String a) {}                                 | @Tool("d") void t(@Destination String a) {}                   | a is now a @Destination
            @Tool(value = "d", readOnly = true) void t(@Destination int a) {} | @Tool(value = "d", readOnly = true) void t(int a) {}       | a is no longer a @Destination
            @Tool(value = "d", readOnly = true) void t(int a) {}           | @Tool(value = "d", readOnly = true) void t(@Destination int a) {} |
            @Tool("d") void t() {}                                         | @Untrusted @Tool("d") void t() {}                             |
            record R(@Untrusted String a) {} @Tool("d") R t() { return null; } | record R(String a) {} @Untrusted @Tool("d") R t() { return null; } |
            """)
    void theContractBreaksWhereTheGuardWouldLetMoreThrough(String before, String now, String message) {
        assertThat(build(before, true)).isEmpty();

        if (message == null) {
            assertThat(build(now, false)).isEmpty();
        } else {
            assertThat(build(now, false)).singleElement().asString().contains("[TenonContract]", message);
        }
    }
}
