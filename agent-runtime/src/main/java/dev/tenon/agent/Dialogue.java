package dev.tenon.agent;

import dev.tenon.agent.internal.log.Meaning;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import java.util.List;
import java.util.function.Consumer;

/** How one {@link Protocol} puts a conversation to a model, and reads its replies. */
interface Dialogue {
    /** The reply as it is to be logged, with its calls as parts, and what it means: calls, an answer or a mistake. */
    record Read(ModelReply reply, Meaning meaning) {}

    /** Starts a request of the agent's instructions and tools, and these messages. */
    ModelRequest.Builder request(List<Message> messages);

    /** An estimate of what every request holds besides its messages. */
    long fixedTokens();

    Read read(ModelReply reply, RunState run);

    /** Wraps the sink for one reply's deltas, to give them their right kinds. */
    Consumer<Delta> deltas(Consumer<Delta> sink);
}
