package dev.tenon.mcp.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.concurrent.Future;

/** A session with a server that we started or dialled. */
record ChannelSession(Messenger messenger, Optional<String> instructions) implements McpSession {
    @Override
    public Future<JsonNode> ask(Request request) {
        return messenger.ask(request);
    }

    @Override
    public boolean mirrorsArguments() {
        return isCurrent() && messenger.channel().mirrorsToolParams();
    }

    boolean isCurrent() {
        return messenger.revision().equals(Revisions.CURRENT);
    }

    @Override
    public boolean isOver() {
        return messenger.channel().isOver();
    }

    @Override
    public void close() {
        messenger.channel().close();
    }
}
