package dev.tenon.tests.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown file of the manual. */
record Page(Path file, String text) {
    static final Path ROOT =
            Path.of(System.getProperty("tenon.root")).toAbsolutePath().normalize();
    static final Path GUIDES = ROOT.resolve("docs/guides");

    private static final Pattern BLOCK =
            Pattern.compile("(?:<!-- from: (\\S+) -->\\s*)?```(\\w*)\\n(.*?)```|<!-- java:(.*?)-->", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)|<img src=\"([^\"]+)\"");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`\\n]+`");

    static Page read(Path file) throws IOException {
        return new Page(file, Files.readString(file).replace("\r\n", "\n"));
    }

    /** Returns the README and every page under docs. */
    static List<Page> all() throws IOException {
        List<Page> pages = new ArrayList<>(List.of(read(ROOT.resolve("README.md"))));
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                pages.add(read(file));
            }
        }
        return pages;
    }

    boolean isGuide() {
        return file.startsWith(GUIDES);
    }

    List<Block> blocks() {
        return BLOCK.matcher(text).results().map(this::block).toList();
    }

    private Block block(MatchResult match) {
        long line = text.substring(0, match.start()).lines().count() + 1;
        String place = this + ":" + line;
        if (match.group(4) != null) {
            return new Block(place, "java", match.group(4).strip() + "\n", null, true);
        }
        return new Block(place, match.group(2), match.group(3), match.group(1), false);
    }

    /** Returns the targets of the links and images that stay within the repository. */
    List<String> links() {
        return LINK.matcher(CODE_SPAN.matcher(prose()).replaceAll("code"))
                .results()
                .map(link -> link.group(1) != null ? link.group(1) : link.group(2))
                .filter(target -> !target.startsWith("http"))
                .toList();
    }

    /** Returns the file that a link leads to. */
    Path target(String link) {
        String path = link.replaceFirst("#.*", "");
        return path.isEmpty() ? file : file.resolveSibling(path).normalize();
    }

    /** Returns the anchors of the headings, as GitHub names them. */
    List<String> anchors() {
        List<String> anchors = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (MatchResult heading : HEADING.matcher(prose()).results().toList()) {
            String name = heading.group(1)
                    .strip()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            int earlier = uses.merge(name, 1, Integer::sum) - 1;
            anchors.add(earlier == 0 ? name : name + "-" + earlier);
        }
        return anchors;
    }

    private String prose() {
        return BLOCK.matcher(text).replaceAll("");
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString();
    }
}
