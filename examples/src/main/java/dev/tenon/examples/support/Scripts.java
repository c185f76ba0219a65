package dev.tenon.examples.support;

import dev.tenon.model.Message;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.ToolCall;
import java.util.List;

/** Stands in for the two models. A script must survive the process too, so it goes by the request. */
final class Scripts {
    private Scripts() {}

    static ModelReply support(ModelRequest request) {
        if (request.messages().size() == 1) {
            return ModelReply.of(
                    "That is a matter for billing.",
                    ToolCall.of("billing", "{\"task\":\"Refund order A-17, which cost 500 euros.\"}"));
        }
        return ModelReply.of(lastLine(request) + " Sorry for the trouble.");
    }

    static ModelReply billing(ModelRequest request) {
        if (request.messages().size() == 1) {
            return ModelReply.of("", new BillingToolbox.Refund("A-17", 500).toCall());
        }
        return ModelReply.of(lastLine(request));
    }

    /** The result of an edited call begins with a line that says what ran. */
    private static String lastLine(ModelRequest request) {
        List<Message> messages = request.messages();
        String text = messages.get(messages.size() - 1).text();
        return text.substring(text.lastIndexOf('\n') + 1);
    }
}
