package dev.tenon.processor.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetiredKeysTest {
    private static final String BEFORE = """
            {"format": 1, "class": "p.Desk", "tools": {"t": {"schema": {
              "type": "object",
              "properties": {"tenant": {"type": "string"}, "in": {"type": "object", "properties": {"tenant": {}}}},
              "required": ["tenant"],
              "x-aliases": {"org": "tenant"}}}}}
            """;
    private static final String NOW = """
            {"format": 1, "class": "p.Desk", "tools": {"t": {"retired": ["%s"], "schema": {
              "type": "object", "properties": {%s "in": {"type": "object", "properties": {%s}}}}}}}
            """;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            it goes, with its alias        | tenant | ''                             | "tenant": {} | 0
            another key is retired         | user   | ''                             | "tenant": {} | 2
            a property of that name goes   | tenant | ''                             | ''           | 1
            another parameter has that key | tenant | "tenant": {"type": "integer"}, | "tenant": {} | 2
            """)
    void onlyTheRetiredParameterMayGo(
            String name, String retired, String parameter, String property, int errors, @TempDir Path folder)
            throws IOException {
        Files.writeString(folder.resolve("p.Desk.json"), BEFORE);
        Report report = new Report();

        new ContractGate(folder.toString(), false, false, report)
                .check(
                        Manifest.parse(NOW.formatted(retired, parameter, property)),
                        Site.of(null, "Desk"),
                        Map.of(),
                        report);

        assertThat(report.errors()).isEqualTo(errors);
    }
}
