package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MediaTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            @Tool("d") void t(Media m) {}                                           | [TenonBadMedia] t -> m: a model cannot send a Media
            record R(List<Media> all) {} @Tool("d") void t(R r) {}                  | R.all: a model cannot send a Media
            @Answer record R(Optional<Media> m) {}                                  | a model cannot send a Media
            record R(Media m, Object a, List b) {} @Tool("d") R t() { return null; } | only a ResultWriter can write the List at t -> result -> R.b
            record R(Media m) {} @Tool("d") R s() { return null; } @Tool("d") Map<Object, R> t() { return null; } | [TenonBadMedia] t -> result: only generated code
            @Tool("d") Map<Media, String> t() { return null; }                      | a map's key must be
            """)
    void aMediumInTheWrongPlaceIsOneError(String members, String error) {
        assertThat(Build.ofMembers(members).messages())
                .singleElement()
                .asString()
                .startsWith("error")
                .contains(error);
    }
}
