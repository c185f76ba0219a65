package dev.tenon.tests.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The folder in which a reader follows a guide. */
final class Project {
    private final Path folder;
    private final Map<String, String> files = new LinkedHashMap<>();

    Project(Path folder) {
        this.folder = folder;
    }

    /** Saves a whole pom or class, exactly as it is printed. */
    void save(Block block) throws IOException {
        if (block.language().equals("xml")) {
            write("pom.xml", block.code());
            return;
        }
        assertThat(block.code()).as("%s is a whole file", block.place()).startsWith("package app;");
        String type = block.typeName().orElseThrow();
        String sourceSet = type.endsWith("Test") ? "test" : "main";
        write("src/" + sourceSet + "/java/app/" + type + ".java", block.code());
    }

    /** Applies a diff to the one file in which each of its pieces has exactly one place. */
    void change(Block diff) throws IOException {
        List<String> fitting = files.keySet().stream()
                .filter(name -> diff.pieces().stream().allMatch(piece -> standsOnce(before(piece), files.get(name))))
                .toList();
        assertThat(fitting).as("the files that %s fits", diff.place()).hasSize(1);

        String text = files.get(fitting.get(0));
        for (String piece : diff.pieces()) {
            text = text.replace(before(piece), after(piece));
        }
        write(fitting.get(0), text);
    }

    private static boolean standsOnce(String lines, String text) {
        return text.contains(lines) && text.indexOf(lines) == text.lastIndexOf(lines);
    }

    private static String before(String piece) {
        return linesWithout("+", piece);
    }

    private static String after(String piece) {
        return linesWithout("-", piece);
    }

    private static String linesWithout(String mark, String piece) {
        return piece.lines()
                .filter(line -> !line.startsWith(mark))
                .map(line -> line.substring(1))
                .collect(joining("\n", "\n", "\n"));
    }

    private void write(String name, String text) throws IOException {
        files.put(name, text);
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
