package dev.tenon.tests.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** One of our parsers, as a fuzzer sees it. */
public interface Target {
    /** Returns where fuzzing starts: valid inputs, and those that once broke the parser. */
    List<byte[]> seeds() throws IOException;

    /** Throws only if the parser broke a promise. */
    void run(byte[] input) throws IOException;

    static List<byte[]> utf8(Stream<String> texts) {
        return texts.map(text -> text.getBytes(UTF_8)).toList();
    }
}
