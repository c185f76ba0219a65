package dev.tenon.processor.read;

/** The annotations and types that the processor knows by name. It loads none of them. */
public final class Known {
    public static final String TOOL = "dev.tenon.annotation.Tool";
    public static final String PARAM = "dev.tenon.annotation.Param";
    public static final String TOOLSET = "dev.tenon.annotation.Toolset";
    public static final String PROMPT = "dev.tenon.annotation.Prompt";
    public static final String ANSWER = "dev.tenon.annotation.Answer";
    public static final String CONVERTER = "dev.tenon.annotation.Converter";
    public static final String GENERATED = "dev.tenon.tool.dispatch.Generated";

    static final String TOOL_CONTEXT = "dev.tenon.tool.ToolContext";

    static final String JACKSON = "com.fasterxml.jackson.annotation.";
    static final String JSON_PROPERTY = JACKSON + "JsonProperty";
    static final String JSON_ALIAS = JACKSON + "JsonAlias";
    static final String JSON_IGNORE = JACKSON + "JsonIgnore";
    static final String JSON_IGNORE_PROPERTIES = JACKSON + "JsonIgnoreProperties";
    static final String JSON_VALUE = JACKSON + "JsonValue";
    static final String JSON_CREATOR = JACKSON + "JsonCreator";
    static final String JSON_DESCRIPTION = JACKSON + "JsonPropertyDescription";
    static final String JSON_CLASS_DESCRIPTION = JACKSON + "JsonClassDescription";
    static final String JSON_TYPE_NAME = JACKSON + "JsonTypeName";
    static final String JSON_TYPE_INFO = JACKSON + "JsonTypeInfo";
    static final String JSON_SUB_TYPES = JACKSON + "JsonSubTypes";

    private Known() {}
}
