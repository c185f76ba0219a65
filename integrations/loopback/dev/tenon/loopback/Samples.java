package dev.tenon.loopback;

import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Media;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ToolSpec;
import dev.tenon.tool.Toolbox;
import java.util.List;

/** Tools and scripts that the tests of both bridges use. */
public final class Samples {
    public static final ContextKey<String> USER = ContextKey.named("user");
    public static final String EXACT = "{\"amount\":12345678901234567890.123456789}";
    public static final String SCHEMA = """
            {"type": "object", "required": ["amount"], "additionalProperties": false,
             "properties": {
               "amount": {"type": "number", "exclusiveMinimum": 0.5, "default": 3, "description": "In euros."},
               "tags": {"type": "object", "additionalProperties": {"type": "string", "pattern": "^a"}},
               "split": {"$ref": "#/$defs/Split"}},
             "$defs": {"Split": {"type": "array", "maxItems": 2, "items": {"$ref": "#/$defs/Split"}}}}
            """;

    public static final Media CHART = Media.of("image/png", new byte[] {(byte) 0x89, 'P', 'N', 'G'});

    private Samples() {}

    public static ToolSpec.Builder pay() {
        return ToolSpec.builder("pay", "Pays.", SCHEMA);
    }

    /** Returns a tool whose result is the user and the arguments. */
    public static Toolbox echo(ToolSpec.Builder spec) {
        return Toolbox.of(
                spec.build(),
                (arguments, context) ->
                        new Observation.Success(context.find(USER).orElse("") + arguments));
    }

    /** Returns a tool whose result is the chart. */
    public static Toolbox drawing(ToolSpec.Builder spec) {
        return Toolbox.of(spec.build(), (arguments, context) -> new Observation.Success("Drawn.", List.of(CHART)));
    }

    /** Scripts the help desk run, with a failure and a bad argument on the way. */
    public static void fixTheWifi(LoopbackModel model) {
        model.call("list_devices", "{\"office\": \"Delhi\"}")
                .call("get_device_status", "{\"device\": \"router-2\"}")
                .call("restart_device", "{\"device\": \"router-2\"}")
                .call("create_ticket", "{\"device\": \"router-2\", \"priority\": \"URGENT\"}")
                .call("create_ticket", "{\"device\": \"router-2\", \"priority\": \"HIGH\"}");
    }
}
