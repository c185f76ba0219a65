package dev.tenon.agent.internal.log;

import dev.tenon.agent.internal.text.Signatures;
import dev.tenon.agent.internal.text.TextWording;
import dev.tenon.agent.internal.text.Transcript;
import dev.tenon.model.Message;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.ToolSpec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a request holds besides its messages. Requests are made from it when they are sent, and when a kept one is read. */
public final class RequestForm {
    private final String instructions;
    private final List<ToolSpec> tools;
    private final @Nullable TextWording wording;
    private final @Nullable String answerSchema;
    private volatile @Nullable Signatures signatures;

    /** With a wording, the conversation is written as text, and the instructions describe the tools. */
    public RequestForm(
            String instructions, List<ToolSpec> tools, @Nullable TextWording wording, @Nullable String answerSchema) {
        this.answerSchema = answerSchema;
        this.instructions = instructions;
        this.tools = tools;
        this.wording = wording;
    }

    public String instructions() {
        return instructions;
    }

    public List<ToolSpec> tools() {
        return tools;
    }

    public @Nullable TextWording wording() {
        return wording;
    }

    public @Nullable String answerSchema() {
        return answerSchema;
    }

    public Signatures signatures() {
        Signatures known = signatures;
        if (known == null) {
            known = new Signatures(tools);
            signatures = known;
        }
        return known;
    }

    ModelRequest.Builder request(List<Message> messages) {
        ModelRequest.Builder request = ModelRequest.builder().instructions(instructions);
        if (wording == null) {
            return request.tools(tools).messages(messages);
        }
        return request.stopSequences(Transcript.stopSequences(messages))
                .messages(new Transcript(signatures(), wording).of(messages));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof RequestForm that
                        && instructions.equals(that.instructions)
                        && tools.equals(that.tools)
                        && Objects.equals(wording, that.wording)
                        && Objects.equals(answerSchema, that.answerSchema));
    }

    @Override
    public int hashCode() {
        return instructions.hashCode();
    }
}
