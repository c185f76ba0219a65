package dev.tenon.bridge.internal;

import dev.tenon.model.Part;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.util.List;
import java.util.Map;

/** A message in the shape that hosts share. It holds only media that can be sent. */
public sealed interface HostTurn {
    record User(String text, List<Media> media) implements HostTurn {}

    record Assistant(String text, List<ToolCall> calls, Map<String, Object> kept) implements HostTurn {}

    /** The results of one reply's calls. */
    record Results(List<Part.Result> results) implements HostTurn {}
}
