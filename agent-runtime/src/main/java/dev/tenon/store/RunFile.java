package dev.tenon.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.internal.Log;
import dev.tenon.internal.json.Json;
import dev.tenon.model.internal.Stored;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The format of one run's file: a header line, then a line for each entry with its number and checksum. A line counts
 * once its line feed is there, so a torn write is told from damage.
 */
record RunFile(Path path, String runId) {
    private static final int FORMAT = 1;
    private static final String FORM = "the file must stay in UTF-8, with a line feed after each entry";
    private static final Pattern LINE =
            Pattern.compile("\\{\"n\":(\\d{1,18}),\"crc\":\"(\\p{XDigit}{8})\",\"entry\":(.*)}\\s*", Pattern.DOTALL);

    record Line(long number, String entry) {}

    byte[] bytesFor(long number, String entry) {
        if (entry.indexOf('\n') >= 0) {
            throw new IllegalArgumentException("An entry holds a line feed. Give one line of JSON.");
        }
        String header = number > 0
                ? ""
                : Stored.line(out -> {
                            out.writeNumberField("tenonRun", FORMAT);
                            out.writeStringField("id", runId);
                        })
                        + "\n";
        return (header + "{\"n\":" + number + ",\"crc\":\"" + checksum(entry) + "\",\"entry\":" + entry + "}\n")
                .getBytes(UTF_8);
    }

    private static String checksum(String entry) {
        CRC32 crc = new CRC32();
        crc.update(entry.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** Returns null if the text is no intact line. */
    static @Nullable Line parse(String text) {
        Matcher line = LINE.matcher(text);
        if (!line.matches()) {
            return null;
        }
        String entry = line.group(3);
        return line.group(2).equals(checksum(entry)) ? new Line(Long.parseLong(line.group(1)), entry) : null;
    }

    /** Reads the first entries, and no more of the file than holds them. */
    List<String> entries(int most) {
        try (LineReader lines = new LineReader(path)) {
            return entries(lines, most);
        } catch (IOException e) {
            if (e instanceof FileNotFoundException && Files.notExists(path)) {
                return List.of();
            }
            throw unavailable(e);
        }
    }

    private List<String> entries(LineReader lines, int most) throws IOException {
        List<String> entries = new ArrayList<>();
        checkHeader(lines);
        while (entries.size() < most) {
            String text = lines.next();
            if (text == null) {
                checkTail(lines.tail());
                warnIfWhole(lines.tail());
                break;
            }
            Line line = parse(text);
            if (line == null || line.number() != entries.size()) {
                throw damaged("line " + lines.number()
                        + (line == null
                                ? " fails its checksum, as after an edit or a reformatting"
                                : " is out of order"));
            }
            entries.add(line.entry());
        }
        return entries;
    }

    /** Reads only the end of the file. */
    Optional<String> lastEntry() {
        try (RandomAccessFile in = new RandomAccessFile(path.toFile(), "r")) {
            return FileEnd.lastEntry(this, in);
        } catch (EOFException e) {
            // A driver has just cut off a torn write.
            return entries(Integer.MAX_VALUE).stream().reduce((earlier, later) -> later);
        } catch (IOException e) {
            if (e instanceof FileNotFoundException && Files.notExists(path)) {
                return Optional.empty();
            }
            throw unavailable(e);
        }
    }

    /** A write that was torn just before its line feed looks the same as a file whose editor took that away. */
    private void warnIfWhole(String tail) {
        if (parse(tail) != null) {
            Log.warn(path + " has no line feed after its last entry, which is therefore dropped as a torn write."
                    + " If an editor removed it, add it before the run goes on.");
        }
    }

    void checkHeader() throws IOException {
        try (LineReader lines = new LineReader(path)) {
            checkHeader(lines);
        }
    }

    private void checkHeader(LineReader lines) throws IOException {
        String line = lines.next();
        if (line == null) {
            return;
        }
        Json header = Json.parse(line);
        if (header.get("tenonRun").count() > FORMAT) {
            throw new RunStoreException(
                    RunStoreException.Kind.NEWER_FORMAT,
                    runId,
                    path + " has format " + header.get("tenonRun") + ", and this one reads " + FORMAT,
                    null);
        }
        if (header.get("tenonRun").count() != FORMAT || !header.get("id").text().equals(runId)) {
            throw damaged("line " + lines.number() + " is not this run's header; " + FORM);
        }
    }

    /** No torn write ends in a whole entry and one more byte. That is a stored entry whose line feed was overwritten. */
    void checkTail(String tail) {
        if (tail.contains("\r{\"n\":")) {
            throw damaged("its lines end in a carriage return alone; " + FORM);
        }
        if (!tail.isEmpty()
                && !tail.endsWith("\0")
                && !tail.endsWith("\r")
                && parse(tail.substring(0, tail.length() - 1)) != null) {
            throw damaged("its last line has lost its end");
        }
    }

    /** The id of the run in a file that has an entry. One whose name is not its id has that in its header. */
    static Optional<String> idIn(Path path, @Nullable String plainId) {
        try (LineReader lines = new LineReader(path)) {
            String header = lines.next();
            if (header == null || lines.next() == null) {
                return Optional.empty();
            }
            String id = plainId != null ? plainId : Json.parse(header).get("id").text();
            return id.isEmpty() ? Optional.empty() : Optional.of(id);
        } catch (IOException e) {
            if (Files.notExists(path)) {
                return Optional.empty();
            }
            throw new UncheckedIOException(e);
        }
    }

    RunStoreException damaged(String how) {
        return new RunStoreException(RunStoreException.Kind.DAMAGED, runId, path + ": " + how, null);
    }

    RunStoreException unavailable(Exception cause) {
        return new RunStoreException(RunStoreException.Kind.UNAVAILABLE, runId, path + ": " + cause, cause);
    }
}
