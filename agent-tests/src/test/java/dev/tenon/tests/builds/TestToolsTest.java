package dev.tenon.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.support.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The suite 35-contract-gate does the same with Maven and Gradle themselves. */
@Tag("slow")
class TestToolsTest {
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource({
        "-d, target/test-classes, false",
        "-s, target/generated-test-sources/test-annotations, false",
        "-d, build/classes/java/test, false",
        "-d, build/classes/java/testFixtures, false",
        "-d, build/classes/java/integrationTest, false",
        "-d, build/classes/java/main, true",
        "-d, build/classes/java/latest, true",
        "-d, test/test-classes/target/classes, true"
    })
    void onlyToolsThatAreNoTestsEnterTheContract(String option, String output, boolean enters, @TempDir Path folder)
            throws IOException {
        Path contract = folder.resolve("contract");

        Javac.compile(
                folder,
                Map.of("Desk.java", "package p; class Desk { @dev.tenon.annotation.Tool(\"d\") void t() {} }"),
                option,
                Files.createDirectories(folder.resolve(output)).toString(),
                "-Atenon.contract=" + contract,
                "-Atenon.accept");

        assertThat(Files.exists(contract.resolve("p.Desk.json"))).isEqualTo(enters);
    }
}
