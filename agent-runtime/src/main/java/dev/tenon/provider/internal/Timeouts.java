package dev.tenon.provider.internal;

import java.time.Duration;

/** How long one attempt may take in all, and how long a stream may be silent. */
public record Timeouts(Duration whole, Duration idle) {}
