package dev.tenon.processor.read;

/** Tenon's own annotations and types, by name. The processor loads none of them. */
public final class Known {
    public static final String TOOL = "dev.tenon.annotation.Tool";
    public static final String PARAM = "dev.tenon.annotation.Param";
    public static final String TOOLSET = "dev.tenon.annotation.Toolset";
    public static final String PROMPT = "dev.tenon.annotation.Prompt";
    public static final String ANSWER = "dev.tenon.annotation.Answer";
    public static final String CONVERTER = "dev.tenon.annotation.Converter";
    public static final String GENERATED = "dev.tenon.tool.dispatch.Generated";

    public static final String FROM_CONTEXT = "dev.tenon.annotation.FromContext";
    public static final String UNTRUSTED = "dev.tenon.annotation.Untrusted";
    public static final String DESTINATION = "dev.tenon.annotation.Destination";
    public static final String TOOL_CONTEXT = "dev.tenon.tool.ToolContext";
    public static final String MEDIA = "dev.tenon.tool.Media";
    public static final String RESULT_WRITER = "dev.tenon.tool.ResultWriter";

    private Known() {}
}
