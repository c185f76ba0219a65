package dev.tenon.processor.schema;

import dev.tenon.processor.json.JsonText;
import dev.tenon.processor.model.Definitions;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.ToolModel;
import dev.tenon.processor.model.ToolboxModel;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The schemas of one toolbox's results. One that is too large is left out, so that none can fail a build. */
public final class ResultSchemas {
    /** Each must be one constant in a class file, which holds 65,535 bytes. */
    private static final int MAX_LENGTH = 20_000;

    private static final int MAX_TOTAL_LENGTH = 2_000_000;

    private final Definitions definitions;
    private final Map<String, Map<String, Object>> byTool = new HashMap<>();

    public ResultSchemas(ToolboxModel model) {
        this.definitions = model.definitions();
        int total = 0;
        for (ToolModel tool : model.tools()) {
            Map<String, Object> schema = write(tool, false).orElse(null);
            int length = JsonText.compact(schema).length();
            if (schema != null && length <= MAX_LENGTH && total + length <= MAX_TOTAL_LENGTH) {
                byTool.put(tool.name(), schema);
                total += length;
            }
        }
    }

    public Optional<Map<String, Object>> of(ToolModel tool) {
        return Optional.ofNullable(byTool.get(tool.name()));
    }

    /** With what the contract gate could not otherwise compare. */
    public Optional<Map<String, Object>> forManifest(ToolModel tool) {
        return of(tool).flatMap(unused -> write(tool, true));
    }

    public boolean isTooLarge(ToolModel tool) {
        return described(tool).isPresent() && of(tool).isEmpty();
    }

    private Optional<Map<String, Object>> write(ToolModel tool, boolean forGate) {
        return described(tool).flatMap(shape -> ResultSchemaWriter.write(shape, definitions, forGate));
    }

    /** Only what generated code always writes can be described. */
    private static Optional<Shape> described(ToolModel tool) {
        return Optional.ofNullable(tool.result().shape())
                .filter(shape -> tool.result().form() == ToolModel.Form.JSON && !shape.isLeftOut());
    }
}
