package dev.tenon.processor.report;

import java.util.Locale;

/** Every diagnostic. A constant's name gives its tag, which users search for and suppress, so it never changes. */
public enum Notice {
    DUPLICATE_NAME(true, "%s is also the name of %s. Give one of them another, with %s."),
    ILLEGAL_NAME(
            true,
            "providers refuse the tool name \"%s\". Give one that matches [a-zA-Z_][a-zA-Z0-9_-]{0,63} with @Tool(name = ...)."),
    NO_DESCRIPTION(true, "the model would not know what this tool does. Write a Javadoc comment, or @Tool(\"...\")."),
    INACCESSIBLE(true, "generated code in %s cannot reach %s. Make it %s."),
    GENERIC_METHOD(true, "a generic method has no one schema. Replace its type variables with concrete types."),
    GENERIC_CLASS(
            true,
            "the type variable %s has no schema. Use a concrete type, or put @Toolset on a subclass that binds it."),
    SUSPEND(
            true,
            "Java cannot call a suspend function. Wrap it in a plain function that uses runBlocking, or that returns a CompletableFuture."),
    BAD_SETTING(true, "%s is %s. Give zero or more."),
    DEFERRED_FINISH(
            true, "a deferred tool has no result yet, so it cannot finish the run. Remove deferred or finishes."),
    UNSUPPORTED_TYPE(
            true,
            "%s is not supported: %s. Use a supported type such as a record, or add a static @Converter method %s."),
    UNRESOLVED(true, "%s cannot be resolved. Fix the compiler's other errors, or add the missing dependency."),
    BAD_SUBTYPES(true, "the cases of %s cannot be told apart: %s."),
    BAD_CONVERTER(true, "this cannot serve as a converter: %s."),
    BAD_DESTINATION(true, "@Destination does not fit here: %s."),
    BAD_DEFAULT(true, "the default %s does not fit: %s."),
    BAD_CONSTRAINT(true, "@%s does not fit here: %s."),
    LOST_NAME(
            true,
            "%s was compiled without its parameter names. Compile it with -parameters, or name each with @Param(name = ...)."),
    LOST_NULLNESS(
            true,
            "this compiler does not show whether the members of %s are @Nullable, and its class file cannot be read. Build with JDK 22 or later, or put the class on the class path."),
    FOREIGN_ANNOTATION(true, "@%s belongs to %s and has no effect on a Tenon tool. Replace it with @%s."),
    BAD_CONTEXT(true, "%s."),
    BAD_MEDIA(true, "%s."),
    BAD_TOOLSET(true, "%s."),
    BAD_ANSWER(true, "an answer must be a JSON object, and %s is none. Wrap it in a record."),
    BAD_PROMPT(true, "%s."),
    PROMPT_TOOL(true, "the prompt names the tool %s, which does not exist. %s"),
    PROMPT_PARAMETER(true, "the prompt gives %s the parameter %s, which it does not have. %s"),
    CONTRACT(
            true,
            "%s, which breaks the committed contract. Undo that, or accept it by compiling once with -Atenon.accept (Maven: mvn clean compile -Dtenon.accept)."),
    BAD_CONTRACT(true, "%s."),
    BAD_OPTION(true, "%s"),
    TOO_LARGE(true, "%s. %s."),
    CANNOT_WRITE(true, "%s cannot be written: %s. If another class has that name, rename one of them."),
    INTERNAL(true, "Tenon failed on this element. That is a fault in Tenon; please report it with this trace:%n%s"),
    STRAY_PARAM_DOC(false, "the Javadoc describes @param %s, but there is no such parameter. %s"),
    JPA_ENTITY(
            false,
            "%s is a JPA entity, so the model can see or set all of its columns, and inside a transaction every lazy one is loaded. Use a record of what the model needs."),
    LOCAL_CLASS(
            false,
            "@%s has no effect in a local or anonymous class, which no annotation processor is shown. Make it a top-level or member class."),
    PROVIDER_LIMIT(false, "%s cannot represent %s. %s."),
    TOO_MANY_TOOLS(
            false,
            "it has %d tools, and %s takes at most %d in a request. Give the toolbox to Agent.Builder.searchable(...), or narrow it with only(...)."),
    LEFT_OUT(
            false,
            "this is left out of the result, because %s. To have your own mapper write the result, pass a ResultWriter to the toolbox's of(...)."),
    WITHHELD(
            false,
            "this is left out of the result, as its @%s says. Jackson does not know that annotation, so add @JsonIgnore to keep it from a ResultWriter too. If the model is to see it, return a record."),
    FROM_CONTEXT(false, "%s."),
    SHARED_KEY(
            false,
            "%s and %s both read %s, so they get the same value. Give one a name of its own with @FromContext(\"...\")."),
    UNMARKED_URL(
            false,
            "untrusted text could make a model put secrets into the address %s, and this call would run unasked. %s."),
    ONE_WAY_PROPERTY(false, "%s. %s."),
    NOT_HONOURED(false, "%s is not honoured, so it has no effect on the tool. %s.");

    private final boolean error;
    private final String template;

    Notice(boolean error, String template) {
        this.error = error;
        this.template = template;
    }

    public boolean isError() {
        return error;
    }

    /** For {@code NO_DESCRIPTION}, {@code TenonNoDescription}. */
    public String tag() {
        StringBuilder tag = new StringBuilder("Tenon");
        for (String word : name().split("_", -1)) {
            tag.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return tag.toString();
    }

    String format(Object[] arguments) {
        return template.formatted(arguments);
    }
}
