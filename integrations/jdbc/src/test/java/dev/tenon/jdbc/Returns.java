package dev.tenon.jdbc;

import dev.tenon.agent.Agent;
import dev.tenon.annotation.Tool;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.store.RunStore;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;

/** A child whose refund needs approval, and whose collection of the parcel is reported later. */
final class Returns {
    final List<String> calls = new ArrayList<>();

    @Tool(value = "Refunds an amount.", approval = true)
    void refund(int euros) {
        calls.add("refund {\"euros\":" + euros + "}");
    }

    @Tool(value = "Has the parcel collected.", deferred = true)
    void collect() {
        calls.add("collect {}");
    }

    Agent lead(RunStore store) {
        Agent clerk = Agent.builder()
                .model(calling(ToolCall.of("c1", "refund", "{\"euros\":500}"), ToolCall.of("c2", "collect", "{}")))
                .tools(ReturnsToolbox.of(this))
                .build();
        return Agent.builder()
                .model(calling(ToolCall.of("c1", "clerk", "{\"task\":\"Settle it.\"}")))
                .tools(clerk.asTool("clerk", "Settles returns."))
                .store(store)
                .build();
    }

    /** Makes the calls, and answers with the last result. */
    private static Model calling(ToolCall... calls) {
        return request -> {
            List<Message> messages = request.messages();
            if (messages.size() == 1) {
                return ModelReply.of("", calls);
            }
            return ModelReply.of(messages.get(messages.size() - 1).text());
        };
    }
}
