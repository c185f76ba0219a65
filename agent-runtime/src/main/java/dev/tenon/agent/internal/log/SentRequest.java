package dev.tenon.agent.internal.log;

import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request as the log has it. But for a summary's, its messages are the window's, and take no room of their own. */
public record SentRequest(
        RequestForm form, List<Message> messages, @Nullable ToolChoice toolChoice, boolean mayBeAnswered) {
    public ModelRequest.Builder toBuilder() {
        ModelRequest.Builder request = form.request(messages);
        if (mayBeAnswered && form.answerSchema() != null) {
            request.answerSchema(form.answerSchema());
        }
        return toolChoice == null ? request : request.toolChoice(toolChoice);
    }
}
