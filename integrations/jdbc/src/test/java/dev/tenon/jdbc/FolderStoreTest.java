package dev.tenon.jdbc;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.tenon.store.RunStore;
import dev.tenon.store.RunStore.Lease;
import dev.tenon.store.RunStoreException.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FolderStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    RunStore open() {
        return RunStore.inFolder(folder);
    }

    static Stream<Named<UnaryOperator<String>>> editors() {
        return Stream.of(
                named("a byte order mark", text -> "\uFEFF" + text),
                named("a blank last line", text -> text + "\n"),
                named("blank lines all over", text -> "\n" + text.replace("\n", "\n \t\n\n")),
                named("trailing spaces", text -> text.replace("\n", "  \n")),
                named("all that Windows does", text -> "\uFEFF" + (text + "\n").replace("\n", "\r\n")));
    }

    @ParameterizedTest
    @MethodSource("editors")
    void aRunThatAnEditorSavedIsListedOpensAndGoesOn(UnaryOperator<String> editor) throws IOException {
        RunStore store = open();
        List<String> ids = List.of("Not plain", "plain");
        ids.forEach(id -> write(store, id, "1", "2"));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".jsonl")).toList()) {
                Files.writeString(file, editor.apply(Files.readString(file)));
            }
        }

        assertThat(store.list()).isEqualTo(ids);
        assertThat(lastEntries(store)).isEqualTo(Map.of("Not plain", "2", "plain", "2"));
        for (String id : ids) {
            assertThat(store.firstEntry(id)).contains("1");
            assertThat(store.read(id)).containsExactly("1", "2");
            write(store, id, "3", "4");
            assertThat(store.read(id)).containsExactly("1", "2", "3", "4");
        }
    }

    @Test
    void aLastEntryComesFromTheEndOfItsFileAlone() throws IOException {
        RunStore store = open();
        Stream.of("early", "late", "torn", "bare").forEach(id -> write(store, id, "1", "2"));
        edit("early", text -> text.replace("tenonRun", "x").replace(":1}", ":7}"));
        edit("late", text -> text.replace(":2}", ":7}"));
        edit("torn", text -> text + "{\"n\":2,");
        edit("bare", text -> text.substring(0, text.indexOf('\n') + 1));
        Files.copy(folder.resolve("run-torn.jsonl"), folder.resolve("run-torn copy.jsonl"));

        assertRefused(Kind.DAMAGED, () -> store.read("early"));
        assertThat(lastEntries(store)).isEqualTo(Map.of("early", "2", "torn", "2"));
    }

    private void edit(String id, UnaryOperator<String> editor) throws IOException {
        Path file = folder.resolve("run-" + id + ".jsonl");
        Files.writeString(file, editor.apply(Files.readString(file)));
    }

    @Test
    void anotherEncodingOrLineEndIsNamedAndLeftAlone() throws IOException {
        write(open(), "a", "1", "2");
        Path file = folder.resolve("run-a.jsonl");
        String text = Files.readString(file);
        for (byte[] saved :
                List.of(text.getBytes(UTF_16), text.replace('\n', '\r').getBytes(UTF_8))) {
            Files.write(file, saved);
            assertRefused(Kind.DAMAGED, () -> open().read("a")).hasMessageContaining("UTF-8, with a line feed");
            assertRefused(Kind.DAMAGED, () -> open().acquire("a"));
            assertThat(file).hasBinaryContent(saved);
        }
    }

    @Test
    void aFileThatWasDeletedOrReplacedUnderItsDriverTakesNoAppend() throws IOException {
        Path file = folder.resolve("run-a.jsonl");
        write(open(), "a", "1");
        try (Lease lease = open().acquire("a")) {
            String sameSize = Files.readString(file);
            Files.delete(file);
            assertRefused(Kind.STALE, () -> lease.append(1, "2"));
            Files.writeString(file, sameSize);
            assertRefused(Kind.STALE, () -> lease.append(1, "2"));
        }
        assertThat(open().read("a")).containsExactly("1");
    }

    @Test
    void anEntryThatTookThePlaceOfATornWriteOfItsSizeIsNotCut() throws IOException {
        Path file = folder.resolve("run-a.jsonl");
        write(open(), "a", "1", "2");
        String whole = Files.readString(file);
        Files.writeString(file, whole.substring(0, whole.length() - 2) + "34");
        try (Lease lease = open().acquire("a")) {
            Files.writeString(file, whole);
            assertRefused(Kind.STALE, () -> lease.append(1, "5"));
        }
        assertThat(open().read("a")).containsExactly("1", "2");
    }
}
