package dev.tenon.model;

/** Whether a model may call the tools that a request offers. Later releases may add choices. */
public enum ToolChoice {
    /** The model decides. */
    AUTO,
    /** The model sees the tools, and must answer in text. */
    NONE,
    /** The model must call a tool. Some models refuse this, and some servers ignore it. */
    REQUIRED
}
