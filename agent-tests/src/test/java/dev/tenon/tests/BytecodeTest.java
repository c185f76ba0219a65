package dev.tenon.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Reads the bytecode of the runtime and of generated code. */
@Tag("slow")
class BytecodeTest {
    private static final Pattern FORBIDDEN = Pattern.compile(
            "java\\.lang\\.(reflect|invoke)\\..*|java\\.beans\\..*|java\\.util\\.ServiceLoader.*|java\\.lang\\.ClassLoader\\..*"
                    + "|.*\\.Object(Mapper|Reader|Writer)\\..*|.*\\.JsonMapper.*|.*JsonNode\\.to(Pretty)?String"
                    + "|java\\.lang\\.Class\\.(?!(getName|getSimpleName|isArray|isInstance|cast|desiredAssertionStatus)$).*");
    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/dev/tenon/eval/"))
            .importPackages("dev.tenon");
    private static final JavaClasses TESTS = new ClassFileImporter().importPackages("dev.tenon.tests");

    private static List<String> offences(Stream<JavaClass> classes) {
        return classes.flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> FORBIDDEN
                        .matcher(access.getTargetOwner().getName() + "." + access.getName())
                        .matches())
                .map(access -> access.getDescription())
                .toList();
    }

    @Test
    void theRuntimeUsesNoReflectionServiceLoaderOrObjectMapper() {
        List<JavaClass> runtime = CORE.stream()
                .filter(type -> !type.getPackageName().startsWith("dev.tenon.processor"))
                .toList();
        assertThat(runtime).extracting(JavaClass::getSimpleName).contains("Agent", "GeneratedToolbox", "OpenAi");
        assertThat(offences(runtime.stream())).isEmpty();
    }

    @Test
    void norDoesGeneratedCode() {
        List<JavaClass> generated = TESTS.stream()
                .filter(type -> type.getName().matches(".*(Toolbox|Answer)(\\$.*)?"))
                .toList();
        assertThat(generated).extracting(JavaClass::getSimpleName).contains("AirlineToolbox", "PassengerCodec");
        assertThat(offences(generated.stream())).isEmpty();
    }

    @Test
    void theCheckSeesWhatItLooksFor() {
        assertThat(offences(Stream.of(TESTS.get(Offender.class)))).hasSize(4);
    }

    static final class Offender {
        static List<Object> offend() throws ReflectiveOperationException {
            return List.of(
                    String.class.getMethod("length").invoke(""),
                    java.util.ServiceLoader.load(Runnable.class),
                    new ObjectMapper());
        }
    }
}
