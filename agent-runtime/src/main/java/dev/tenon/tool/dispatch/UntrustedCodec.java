package dev.tenon.tool.dispatch;

import dev.tenon.tool.internal.Output;

/** Writes a value as any other, and notes that an outsider may have written it. */
final class UntrustedCodec<T> extends ForwardingCodec<T> {
    private UntrustedCodec(Codec<T> inner) {
        super(inner);
    }

    static <T> Codec<T> of(Codec<T> inner) {
        return new UntrustedCodec<>(inner);
    }

    @Override
    void encode(T value, Output out) throws Exception {
        boolean outer = out.distrust(true);
        try {
            inner.encode(value, out);
        } finally {
            out.distrust(outer);
        }
    }
}
