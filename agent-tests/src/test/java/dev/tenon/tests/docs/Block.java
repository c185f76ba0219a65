package dev.tenon.tests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A block of code on a page.
 *
 * @param place the page and line
 * @param quotedFrom the path in a comment {@code <!-- from: path -->} before the block
 * @param hidden whether it is set-up in a comment {@code <!-- java: ... -->}, which readers do not see
 */
record Block(
        String place,
        String language,
        String code,
        @Nullable String quotedFrom,
        boolean hidden) {
    private static final Pattern TYPE = Pattern.compile(
            "(?m)^(?:@.* )?(?:(?:public|final|abstract|sealed) )*(?:class|record|enum|@?interface) (\\w+)");

    /** Returns the name of the first top-level type. */
    Optional<String> typeName() {
        return TYPE.matcher(code).results().findFirst().map(type -> type.group(1));
    }

    /** Returns the pieces between the lines {@code // ...}, each of which leaves something out. */
    List<String> pieces() {
        return Stream.of(code.split("(?m)^ *// \\.\\.\\.\\n|// \\.\\.\\."))
                .filter(piece -> !piece.isBlank())
                .toList();
    }

    /** Checks that the block stands in the file that it quotes, whatever the layout. */
    void assertQuotes(Path file) throws IOException {
        assertThat(squeezed(Files.readString(file)))
                .as("%s quotes %s", place, quotedFrom)
                .containsSubsequence(pieces().stream().map(Block::squeezed).toList());
    }

    static String squeezed(String code) {
        return code.replaceAll("\\s+", "");
    }
}
