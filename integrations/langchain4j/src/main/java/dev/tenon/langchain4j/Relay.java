package dev.tenon.langchain4j;

import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.PartialResponse;
import dev.langchain4j.model.chat.response.PartialResponseContext;
import dev.langchain4j.model.chat.response.PartialThinking;
import dev.langchain4j.model.chat.response.PartialThinkingContext;
import dev.langchain4j.model.chat.response.PartialToolCall;
import dev.langchain4j.model.chat.response.PartialToolCallContext;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.chat.response.StreamingHandle;
import dev.tenon.bridge.internal.Exchange;
import dev.tenon.model.Delta;
import java.util.concurrent.atomic.AtomicBoolean;

/** Passes a stream's events to the waiting caller, and stops the stream if the caller leaves. */
final class Relay implements StreamingChatResponseHandler {
    private final Exchange exchange;
    private final AtomicBoolean hasHandle = new AtomicBoolean();

    Relay(Exchange exchange) {
        this.exchange = exchange;
    }

    @Override
    public void onPartialResponse(String text) {
        exchange.delta(Delta.Kind.ANSWER, text);
    }

    @Override
    public void onPartialResponse(PartialResponse piece, PartialResponseContext context) {
        hold(context.streamingHandle());
        onPartialResponse(piece.text());
    }

    @Override
    public void onPartialThinking(PartialThinking piece) {
        exchange.delta(Delta.Kind.THOUGHT, piece.text());
    }

    @Override
    public void onPartialThinking(PartialThinking piece, PartialThinkingContext context) {
        hold(context.streamingHandle());
        onPartialThinking(piece);
    }

    @Override
    public void onPartialToolCall(PartialToolCall piece, PartialToolCallContext context) {
        hold(context.streamingHandle());
        exchange.stillWriting();
    }

    @Override
    public void onCompleteResponse(ChatResponse response) {
        try {
            exchange.finish(ChatResponses.streamed(response));
        } catch (RuntimeException e) {
            exchange.fail(e);
        }
    }

    @Override
    public void onError(Throwable error) {
        exchange.fail(error);
    }

    private void hold(StreamingHandle handle) {
        if (!hasHandle.getAndSet(true)) {
            exchange.onAbandoned(handle::cancel);
        }
    }
}
