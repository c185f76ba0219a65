package dev.tenon.agent.internal.stored;

import static dev.tenon.model.internal.Stored.flag;
import static dev.tenon.model.internal.Stored.list;
import static dev.tenon.model.internal.Stored.number;
import static dev.tenon.model.internal.Stored.text;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tenon.agent.internal.log.RequestForm;
import dev.tenon.agent.internal.log.RunState;
import dev.tenon.agent.internal.log.SentRequest;
import dev.tenon.agent.internal.text.TextWording;
import dev.tenon.internal.json.Json;
import dev.tenon.model.Message;
import dev.tenon.model.ToolChoice;
import dev.tenon.model.internal.Stored;
import dev.tenon.run.Purpose;
import dev.tenon.tool.ToolSpec;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes and reads a kept request. Each part of its form is written only if it differs from the last one's. */
final class KeptRequests {
    private static final RequestForm NOTHING = new RequestForm("", List.of(), null, null);

    private KeptRequests() {}

    private static RequestForm lastForm(Purpose purpose, RunState before) {
        RequestForm last = before.stepHistory().keptForm();
        return last == null || purpose == Purpose.SUMMARIZING ? NOTHING : last;
    }

    static void write(SentRequest request, Purpose purpose, RunState before, JsonGenerator out) throws IOException {
        RequestForm form = request.form();
        RequestForm last = lastForm(purpose, before);
        if (!form.instructions().equals(last.instructions())) {
            out.writeStringField("instructions", form.instructions());
        }
        if (!form.tools().equals(last.tools())) {
            out.writeArrayFieldStart("tools");
            for (ToolSpec tool : form.tools()) {
                write(tool, out);
            }
            out.writeEndArray();
        }
        TextWording wording = form.wording();
        if (!Objects.equals(wording, last.wording())) {
            String[] templates =
                    wording == null ? new String[0] : new String[] {wording.call(), wording.result(), wording.error()};
            out.writeFieldName("wording");
            out.writeArray(templates, 0, templates.length);
        }
        if (!Objects.equals(form.answerSchema(), last.answerSchema())) {
            out.writeStringField("answerSchema", Objects.requireNonNullElse(form.answerSchema(), ""));
        }
        writeIf(request.mayBeAnswered(), "acting", out);
        if (request.toolChoice() != null) {
            out.writeStringField("toolChoice", Stored.name(request.toolChoice()));
        }
        if (purpose == Purpose.SUMMARIZING) {
            out.writeStringField("text", request.messages().get(0).text());
        }
    }

    private static void write(ToolSpec tool, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("name", tool.name());
        out.writeStringField("description", tool.description());
        out.writeStringField("schema", tool.schema());
        writeIf(tool.readOnly(), "readOnly", out);
        writeIf(tool.idempotent(), "idempotent", out);
        writeIf(tool.repeatable(), "repeatable", out);
        writeIf(tool.approval(), "approval", out);
        writeIf(tool.finishes(), "finishes", out);
        writeIf(tool.deferred(), "deferred", out);
        writeIf(tool.untrusted(), "untrusted", out);
        out.writeFieldName("destinations");
        out.writeArray(
                tool.destinations().toArray(new String[0]),
                0,
                tool.destinations().size());
        out.writeNumberField("timeoutMillis", tool.timeoutMillis());
        out.writeNumberField("cost", tool.cost());
        out.writeEndObject();
    }

    private static void writeIf(boolean isSet, String flag, JsonGenerator out) throws IOException {
        if (isSet) {
            out.writeBooleanField(flag, true);
        }
    }

    static SentRequest read(Json json, Purpose purpose, RunState before) {
        RequestForm last = lastForm(purpose, before);
        RequestForm form = new RequestForm(
                json.get("instructions").exists() ? text(json, "instructions") : last.instructions(),
                json.get("tools").exists()
                        ? list(json, "tools").stream().map(KeptRequests::tool).toList()
                        : last.tools(),
                json.get("wording").exists() ? wording(list(json, "wording")) : last.wording(),
                json.get("answerSchema").exists() ? schemaOrNull(json.get("answerSchema")) : last.answerSchema());
        return new SentRequest(
                form.equals(last) ? last : form,
                purpose == Purpose.SUMMARIZING
                        ? List.of(Message.user(text(json, "text")))
                        : before.window().messages(),
                json.get("toolChoice").exists() ? Stored.constant(json, "toolChoice", ToolChoice.values()) : null,
                flag(json, "acting"));
    }

    private static @Nullable String schemaOrNull(Json json) {
        return json.text().isEmpty() ? null : json.text();
    }

    private static @Nullable TextWording wording(List<Json> templates) {
        return templates.isEmpty()
                ? null
                : new TextWording(
                        templates.get(0).text(),
                        templates.get(1).text(),
                        templates.get(2).text());
    }

    private static ToolSpec tool(Json json) {
        return ToolSpec.builder(text(json, "name"), text(json, "description"), text(json, "schema"))
                .readOnly(flag(json, "readOnly"))
                .idempotent(flag(json, "idempotent"))
                .repeatable(flag(json, "repeatable"))
                .approval(flag(json, "approval"))
                .finishes(flag(json, "finishes"))
                .deferred(flag(json, "deferred"))
                .untrusted(flag(json, "untrusted"))
                .destinations(json.get("destinations").values().stream()
                        .map(Json::text)
                        .toArray(String[]::new))
                .timeoutMillis(number(json, "timeoutMillis"))
                .cost(number(json, "cost"))
                .build();
    }
}
