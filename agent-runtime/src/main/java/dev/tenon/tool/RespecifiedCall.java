package dev.tenon.tool;

import java.util.Optional;

/** A prepared call under another spec. */
record RespecifiedCall(ToolSpec spec, PreparedCall inner) implements PreparedCall {
    /** Returns the call itself if it has that spec already. */
    @SuppressWarnings("ReferenceEquality") // An equal spec may still carry other facts.
    static PreparedCall of(ToolSpec spec, PreparedCall call) {
        return spec == call.spec() ? call : new RespecifiedCall(spec, call);
    }

    @Override
    public String arguments() {
        return inner.arguments();
    }

    @Override
    public Optional<TypedCall> typed() {
        return inner.typed();
    }

    @Override
    public Observation run(ToolContext context) {
        Observation refusal = Deferral.refusal(spec, context);
        return refusal != null ? refusal : inner.run(context);
    }

    @Override
    public String toString() {
        return name() + "(" + arguments() + ")";
    }
}
