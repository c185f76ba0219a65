package dev.tenon.provider.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okio.BufferedSink;

/**
 * A request's JSON, whose media are encoded only as they are sent. So a request takes little memory beside the run that
 * holds its media, however many there are.
 */
final class SplicedBody extends RequestBody {
    private static final MediaType JSON = MediaType.get("application/json");

    // JSON can hold this character only as an escape, so no text from a user, a tool or a model can pass for a slot.
    private static final String MARK = "\0";

    // A multiple of three, so that only the last chunk is padded.
    private static final int CHUNK = 3 * 8192;

    /** One before each medium, and one after the last. */
    private final List<byte[]> texts = new ArrayList<>();

    private final List<Media> media = new ArrayList<>();

    /** Takes JSON with {@linkplain #slot slots} for these media. */
    SplicedBody(String json, List<Media> slotted) {
        String[] pieces = slotted.isEmpty() ? new String[] {json} : json.split(MARK, -1);
        for (int i = 0; i < pieces.length; i++) {
            if (i % 2 == 0) {
                texts.add(pieces[i].getBytes(UTF_8));
            } else {
                media.add(slotted.get(Integer.parseInt(pieces[i])));
            }
        }
    }

    /** Returns what stands for the base64 of the medium at this index. It must be written raw. */
    static String slot(int index) {
        return MARK + index + MARK;
    }

    @Override
    public MediaType contentType() {
        return JSON;
    }

    @Override
    public long contentLength() {
        long length = 0;
        for (byte[] text : texts) {
            length += text.length;
        }
        for (Media medium : media) {
            length += (medium.size() + 2L) / 3 * 4;
        }
        return length;
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
        sink.write(texts.get(0));
        for (int i = 0; i < media.size(); i++) {
            writeBase64(sink, media.get(i).bytes());
            sink.write(texts.get(i + 1));
        }
    }

    private static void writeBase64(BufferedSink sink, byte[] bytes) throws IOException {
        for (int start = 0; start < bytes.length; start += CHUNK) {
            byte[] chunk = Arrays.copyOfRange(bytes, start, Math.min(start + CHUNK, bytes.length));
            sink.write(Base64.getEncoder().encode(chunk));
        }
    }
}
