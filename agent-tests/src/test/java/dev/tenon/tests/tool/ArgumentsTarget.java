package dev.tenon.tests.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.tests.fuzz.Target;
import dev.tenon.tool.Observation;
import dev.tenon.tool.Preparation;
import dev.tenon.tool.PreparedCall;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.util.List;
import java.util.stream.Stream;

/** The input is a tool's name, a line feed and its arguments. */
public final class ArgumentsTarget implements Target {
    private final Toolbox tools = Toolbox.of(EchoToolbox.of(), BeyondToolbox.of());

    @Override
    public List<byte[]> seeds() {
        Stream<String> valid = tools.specs().stream()
                .flatMap(tool -> Stream.generate(new Sampler(Calls.json(tool.schema()), 1)::next)
                        .limit(3)
                        .map(sample -> tool.name() + "\n" + sample));
        return Target.utf8(Stream.concat(
                valid,
                Stream.of(
                        "functions.Item\n```json\n{v: {'Name': 'a\\u00e9', user_id: ' 6 ',}} // done\n```",
                        "list\n{\"arguments\": \"{\\\"v\\\": \\\"[4, 5e0]\\\"}\"}",
                        "free\n\uFEFF{v: {a: [True, None, 1e999, NaN], /* twice */ a: 2}}",
                        "maybe\n\"{v: {n: '', day: '2026-02-30', stage: 'in-progress'}}\"")));
    }

    @Override
    public void run(byte[] input) {
        String[] call = (new String(input, UTF_8) + "\n").split("\n", 2);
        Preparation preparation = tools.prepare(call[0], call[1]);
        Observation seen = preparation.run(ToolContext.empty());
        preparation.call().ifPresent(prepared -> {
            // What a person approves, and the guard compares, must mean the same when it is read again.
            String again = tools.prepare(prepared.name(), prepared.arguments())
                    .call()
                    .map(PreparedCall::arguments)
                    .orElse("a refusal");
            if (!again.equals(prepared.arguments())) {
                throw new AssertionError(prepared.arguments() + " is read again as " + again);
            }
        });
        if (seen instanceof Observation.Failed failed) {
            throw new AssertionError(seen.text(), failed.cause());
        }
    }
}
