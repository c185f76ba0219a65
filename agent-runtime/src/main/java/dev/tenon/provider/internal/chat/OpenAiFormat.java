package dev.tenon.provider.internal.chat;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.internal.json.Json;
import dev.tenon.model.ModelRequest;
import dev.tenon.model.ToolChoice;
import dev.tenon.provider.internal.EncodedTools;
import dev.tenon.provider.internal.Format;
import dev.tenon.provider.internal.Settings;
import dev.tenon.provider.internal.schema.AnswerSchemas;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import okhttp3.HttpUrl;

/** What OpenAI's two formats share: the server's dialect, and how tools are offered. */
public abstract class OpenAiFormat implements Format {
    protected final Settings settings;
    protected final Dialect dialect;
    /** Who wrote a reply. One host may serve several vendors' models, and each takes only its own signatures. */
    protected final String source;

    private final HttpUrl url;
    private final EncodedTools<String> tools = new EncodedTools<>(specs -> Json.write(out -> writeTools(out, specs)));

    protected OpenAiFormat(Settings settings, HttpUrl baseUrl, String name, String path) {
        this.settings = settings;
        this.dialect = Dialect.of(baseUrl);
        this.url = dialect.url(baseUrl, path);
        this.source = name + " " + baseUrl.host() + " " + settings.model();
    }

    protected abstract void writeTools(JsonGenerator out, List<ToolSpec> specs) throws IOException;

    protected final void addTools(Map<String, Json.Writing> fields, ModelRequest request) {
        if (!request.tools().isEmpty()) {
            fields.put("tools", out -> out.writeRawValue(tools.of(request.tools())));
            ToolChoice choice = settings.toolChoiceFor(request);
            if (choice != null) {
                fields.put("tool_choice", out -> out.writeString(choice.name().toLowerCase(Locale.ROOT)));
            }
        }
    }

    /** Returns the fields that both formats describe an answer with, if its schema is to be sent. */
    protected final Optional<Json.Writing> answerFields(ModelRequest request, Set<String> refused) {
        return settings.answerSchemaFor(request, refused)
                .filter(schema -> dialect.takesAnswerSchema(!request.tools().isEmpty()))
                .flatMap(AnswerSchemas::forOpenAi)
                .map(schema -> out -> {
                    out.writeStringField("name", "answer");
                    out.writeFieldName("schema");
                    out.writeRawValue(schema);
                    out.writeBooleanField("strict", true);
                });
    }

    @Override
    public boolean carries(String mediaType) {
        return dialect.carries(mediaType);
    }

    @Override
    public final String provider() {
        return dialect.provider();
    }

    @Override
    public final HttpUrl url() {
        return url;
    }

    @Override
    public final Map<String, String> headers(String key, boolean shortLived) {
        return dialect.headers(url, key, shortLived);
    }
}
