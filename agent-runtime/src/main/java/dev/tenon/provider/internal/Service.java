package dev.tenon.provider.internal;

/** Where a vendor's API is by default, and the environment variables that its own SDK reads. */
public record Service(String defaultUrl, String urlVariable, String keyVariable) {}
