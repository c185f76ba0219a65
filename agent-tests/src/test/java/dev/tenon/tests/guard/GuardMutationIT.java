package dev.tenon.tests.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes one clause out of the guard's source at a time, and expects {@link GuardPropertyTest} to notice. */
class GuardMutationIT {
    private static final Path SOURCES =
            Path.of(System.getProperty("tenon.root"), "agent-runtime/src/main/java/dev/tenon/agent/internal");

    private static final int SEEDS = 400;

    @Test
    void thePropertyHoldsWithAllClauses() {
        GuardPropertyTest.check(SEEDS);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            only an exposed run is guarded            ¦ log/Taint            ¦ return fromStep > 0 ? source : null;       ¦ return "";
            an untrusted turn exposes                 ¦ log/Taint            ¦ && asked.isUntrusted()                     ¦ && false
            an untrusted result exposes               ¦ log/Taint            ¦ && observed.isUntrusted()                  ¦ && false
            so does an untrusted failure              ¦ log/Taint            ¦ && observed.isUntrusted()                  ¦ && observed.isUntrusted() && observed.observation() instanceof dev.tenon.tool.Observation.Success
            a child exposes its parent                ¦ log/Taint            ¦ call == null || call.child() == null       ¦ true
            a parent exposes its child                ¦ log/Taint            ¦ return new Taint(source, 0, AppendMap.empty()); ¦ return new Taint(null, 0, AppendMap.empty());
            earlier results expose                    ¦ injection/UnmarkedText ¦ return holdsResult ?                     ¦ return false ?
            a write needs a destination               ¦ injection/InjectionRule       ¦ values.isEmpty() &&                        ¦ false &&
            a read needs none                         ¦ injection/InjectionRule       ¦ && !call.tool().readOnly()                 ¦ && true
            a destination must be known               ¦ injection/InjectionRule       ¦ if (!isKnown(value, call))                 ¦ if (false)
            every one must be                         ¦ injection/InjectionRule       ¦ if (!isKnown(value, call))                 ¦ if (values.stream().noneMatch(each -> isKnown(each, call)))
            the instructions make known               ¦ injection/InjectionRule       ¦ Words.standsWhole(value, text)             ¦ false
            the user makes known                      ¦ injection/InjectionRule       ¦ found.isSaidByUser()                       ¦ false
            a result makes known                      ¦ injection/InjectionRule       ¦ || isFromResult                            ¦ || false
            an approval makes known                   ¦ injection/InjectionRule       ¦ || found.isApproved()                      ¦ || false
            a default makes known                     ¦ injection/InjectionRule       ¦ || Destinations.isDefault(                 ¦ || false && Destinations.isDefault(
            not what the model wrote first            ¦ injection/InjectionRule       ¦ < found.firstWritten()                     ¦ < TextIndex.NEVER
            only a whole value                        ¦ injection/Sightings  ¦ Words.standsWhole(value, sighting.text())  ¦ sighting.text().contains(value)
            not an untrusted turn                     ¦ injection/Sightings  ¦ && !asked.isUntrusted()                    ¦ && true
            not a child's task                        ¦ injection/Sightings  ¦ !isTask &&                                 ¦ true &&
            not a failure                             ¦ injection/Sightings  ¦ || !(observed.observation() instanceof Observation.Success) ¦ || false
            not a supplied result                     ¦ injection/Sightings  ¦ notOwnResults.add(deferred.callId());      ¦ ;
            not an untrusted part                     ¦ injection/Sightings  ¦ : observed.trustedPart();                  ¦ : observed.trustedPart() == null ? null : observed.observation().text();
            not a result of unstated trust            ¦ injection/Sightings  ¦ == Trust.TRUSTED                           ¦ .compareTo(Trust.TRUSTED) <= 0
            not a written or intercepted result       ¦ injection/Sightings  ¦ : observed.trustedPart();                  ¦ : started.trust() == Trust.PARTLY_UNTRUSTED && observed.trustedPart() == null ? observed.observation().text() : observed.trustedPart();
            not a key                                 ¦ injection/Sightings  ¦ valuesOf(trusted, false)                   ¦ valuesOf(trusted, true)
            not a denial                              ¦ injection/Sightings  ¦ && decided.approved()                      ¦ && true
            an approval is for one tool               ¦ injection/Sightings  ¦ Stream.of(tool))                           ¦ Stream.of(""))
            """)
    void thePropertyFailsWithout(String clause, String file, String original, String mutant, @TempDir Path folder)
            throws Exception {
        String source = Files.readString(SOURCES.resolve(file + ".java"));
        assertThat(source).containsOnlyOnce(original);
        Path mutated = folder.resolve(Path.of(file + ".java").getFileName());
        Files.writeString(mutated, source.replace(original, mutant));
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, "-d", folder.toString(), mutated.toString());
        assertThat(status).isZero();

        assertThatThrownBy(() -> runProperty(folder + File.pathSeparator + classPath))
                .cause()
                .hasMessageStartingWith("Seed ");
    }

    private static void runProperty(String classPath) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> test = loader.loadClass(GuardPropertyTest.class.getName());
            var property = test.getDeclaredMethod("check", int.class);
            property.setAccessible(true);
            property.invoke(null, SEEDS);
        }
    }
}
