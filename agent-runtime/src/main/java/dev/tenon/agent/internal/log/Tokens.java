package dev.tenon.agent.internal.log;

import dev.tenon.internal.Texts;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolSpec;
import java.util.List;

/** Estimates tokens where no count is at hand. It errs high: three ASCII characters a token, and any other a whole one. */
public final class Tokens {
    private static final int PER_PART = 8;
    private static final int BYTES_PER_TOKEN = 128;
    private static final int MIN_PER_MEDIUM = 1000;
    private static final int MAX_PER_MEDIUM = 16_000;

    private Tokens() {}

    public static long of(String text) {
        long thirds = 2;
        for (int i = 0; i < text.length(); i++) {
            thirds += thirds(text.charAt(i));
        }
        return thirds / 3;
    }

    /** A line feed counts whole, which also covers the mark that the text protocol puts before each line of a result. */
    private static int thirds(char c) {
        return c < 0x80 && c != '\n' ? 1 : 3;
    }

    /** Returns as much of the start of a text as fits so many tokens. */
    public static String head(String text, long tokens) {
        long thirds = 0;
        int end = 0;
        while (end < text.length()) {
            thirds += thirds(text.charAt(end));
            if ((thirds + 2) / 3 > tokens) {
                break;
            }
            end++;
        }
        return Texts.head(text, end);
    }

    public static long of(Message message) {
        long tokens = 0;
        for (Part part : message.parts()) {
            tokens += PER_PART;
            if (part instanceof Part.Text text) {
                tokens += of(text.text());
            } else if (part instanceof Part.Thought thought) {
                tokens += of(thought.text());
            } else if (part instanceof Part.Call call) {
                tokens += of(call.call().name()) + of(call.call().arguments());
            } else if (part instanceof Part.Result result) {
                tokens += of(result.text());
                for (Media medium : result.media()) {
                    tokens += of(medium);
                }
            } else if (part instanceof Part.Attachment attachment) {
                tokens += of(attachment.media());
            }
        }
        return tokens;
    }

    /** Providers charge by pixels, pages or seconds, which we do not read. Going by size also keeps a request's bytes in bounds. */
    private static long of(Media medium) {
        if (medium.type().startsWith("text/")) {
            return medium.size() / 3;
        }
        return Math.max(MIN_PER_MEDIUM, Math.min(MAX_PER_MEDIUM, medium.size() / BYTES_PER_TOKEN));
    }

    public static long of(List<ToolSpec> tools) {
        long tokens = 0;
        for (ToolSpec tool : tools) {
            tokens += 2 * PER_PART + of(tool.name()) + of(tool.description()) + of(tool.schema());
        }
        return tokens;
    }
}
