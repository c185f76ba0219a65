package dev.tenon.model.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.tool.Media;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Writes the media of one stored entry, or reads them. A medium that the run already has is only referred to, by its number. */
public final class StoredMedia {
    private final List<Media> known;
    private final List<Media> added = new ArrayList<>(0);

    /** The known ones are the run's distinct media so far, in the order in which they came. */
    public StoredMedia(List<Media> known) {
        this.known = known;
    }

    public void write(List<Media> media, JsonGenerator out) throws IOException {
        if (media.isEmpty()) {
            return;
        }
        out.writeArrayFieldStart("media");
        for (Media medium : media) {
            int number = numberOf(medium);
            out.writeStartObject();
            if (number < 0) {
                added.add(medium);
                out.writeStringField("type", medium.type());
                out.writeStringField("data", medium.base64());
            } else {
                out.writeNumberField("same", number);
            }
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private int numberOf(Media medium) {
        int inEntry = added.indexOf(medium);
        return inEntry >= 0 ? known.size() + inEntry : known.indexOf(medium);
    }

    public List<Media> read(Json json) {
        if (!json.get("media").exists()) {
            return List.of();
        }
        return Stored.list(json, "media").stream().map(this::medium).toList();
    }

    private Media medium(Json json) {
        if (json.get("same").exists()) {
            int number = (int) Stored.number(json, "same");
            return number < known.size() ? known.get(number) : added.get(number - known.size());
        }
        Media medium = Media.of(Stored.text(json, "type"), Base64.getDecoder().decode(Stored.text(json, "data")));
        added.add(medium);
        return medium;
    }
}
