package dev.tenon.agent.internal.log;

import dev.tenon.internal.AppendList;
import dev.tenon.internal.AppendMap;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run knows of its own calls and of its children's, at any depth.
 *
 * @param owners for each call of a child, the id of the run's own call that leads to it
 * @param deferrals by a call's id, and by its key
 * @param media each distinct one, in the order in which they came
 */
public record Family(
        AppendMap<String> owners,
        AppendMap<Entry.Decided> decisions,
        AppendMap<Awaited> deferrals,
        AppendList<Media> media) {
    static final Family NONE = new Family(AppendMap.empty(), AppendMap.empty(), AppendMap.empty(), AppendList.empty());

    /** A deferred call, with its result once that has come. */
    public record Awaited(Entry.Deferred start, @Nullable Observation result) {}

    Family after(Entry entry, Entry innermost) {
        List<Media> brought = innermost.media();
        if (brought.isEmpty()) {
            return withCallsOf(entry, innermost);
        }
        AppendList<Media> known = media;
        for (Media medium : brought) {
            known = known.contains(medium) ? known : known.plus(medium);
        }
        Family withMedia = known.size() == media.size() ? this : new Family(owners, decisions, deferrals, known);
        return withMedia.withCallsOf(entry, innermost);
    }

    private Family withCallsOf(Entry entry, Entry innermost) {
        if (entry instanceof Entry.InChild nested && innermost instanceof Entry.Replied replied) {
            AppendMap<String> known = owners;
            for (ToolCall call : replied.reply().calls()) {
                known = known.with(call.id(), nested.callId());
            }
            return new Family(known, decisions, deferrals, media);
        } else if (innermost instanceof Entry.Decided decided) {
            return new Family(owners, decisions.with(decided.callId(), decided), deferrals, media);
        } else if (innermost instanceof Entry.Deferred deferred) {
            return with(new Awaited(deferred, null));
        } else if (innermost instanceof Entry.Supplied supplied) {
            Awaited awaited = deferrals.get(supplied.callId());
            if (awaited == null) {
                throw new IllegalArgumentException("it gives a result to a call that was not deferred");
            }
            return with(new Awaited(awaited.start(), supplied.observation()));
        }
        return this;
    }

    private Family with(Awaited awaited) {
        return new Family(
                owners,
                decisions,
                deferrals
                        .with(awaited.start().callId(), awaited)
                        .with(awaited.start().callKey(), awaited),
                media);
    }
}
