package dev.tenon.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows between packages that docs/architecture.md draws. */
@Tag("slow")
class ArrowsTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/dev/tenon/eval/"))
            .importPackages("dev.tenon");

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            internal           |
            tool               | internal
            model              | internal tool
            store              | internal model
            provider           | internal tool model
            testing            | internal tool model
            run                | internal tool model
            agent              | internal tool model store run
            processor.json     |
            processor.report   |
            processor.lang     | processor.json
            processor.model    | processor.report
            processor.schema   | processor.json processor.model
            processor.foreign  | processor.lang processor.model
            processor.read     | processor.json processor.lang processor.report processor.model processor.foreign processor.check
            processor.check    | processor.json processor.report processor.model
            processor.contract | processor.json processor.lang processor.report processor.model processor.schema
            processor.write    | processor.json processor.model processor.schema
            """)
    void aPackageUsesOnlyTheseOthers(String name, @Nullable String others) {
        String own = "dev.tenon." + name + ".";
        Stream<String> used = CORE.stream()
                .filter(type -> type.getName().startsWith(own))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(dependency ->
                        dependency.getTargetClass().getBaseComponentType().getName())
                .filter(target -> target.startsWith("dev.tenon.") && !target.startsWith(own))
                .map(target -> target.replaceFirst("dev\\.tenon\\.((processor\\.)?\\w+).*", "$1"))
                .distinct();

        assertThat(used).containsExactlyInAnyOrder(others == null ? new String[0] : others.split(" "));
    }

    @Test
    void theAgentsOwnPackageHasOnlyPublicTypes() {
        assertThat(CORE.stream()
                        .filter(type -> type.getPackageName().equals("dev.tenon.agent") && type.isTopLevelClass()))
                .filteredOn(type -> !type.getSimpleName().equals("package-info"))
                .isNotEmpty()
                .allMatch(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
    }

    @Test
    void noNameMeansTwoClasses() {
        assertThat(CORE.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void noPackagesFormACycle() {
        SlicesRuleDefinition.slices()
                .matching("dev.tenon.(**)")
                .should()
                .beFreeOfCycles()
                .check(CORE);
    }

    @Test
    void onlyProvidersUseOkHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tenon.provider..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("okhttp3..", "okio..")
                .check(CORE);
    }

    @Test
    void integrationsAndExamplesUseOnlyThePublicApi() throws IOException {
        Path root = Path.of(System.getProperty("tenon.root"));
        for (String folder : List.of("integrations", "examples", "examples-spring-boot")) {
            try (Stream<Path> files = Files.walk(root.resolve(folder))) {
                assertThat(files.filter(file -> file.toString().matches(".*[/\\\\]src[/\\\\]main.*\\.java")))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(file)
                                .content(UTF_8)
                                .doesNotContainPattern("dev\\.tenon\\.((agent|model|provider|tool)\\.)?internal"));
            }
        }
    }
}
