package dev.tenon.processor.contract;

import java.io.IOException;
import java.util.regex.Pattern;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** Tells whether tests are being compiled. No build tool says so, but each has its own folders for their output. */
public final class TestSources {
    private static final String PROBE = "tenon-probe";

    /** Only the end of a path counts: the project itself may lie in a folder named "test". */
    private static final Pattern TEST_OUTPUT = Pattern.compile(String.join(
                    "|",
                    "(/test-classes", // Maven
                    "/generated-test-sources/[^/]+",
                    "/(classes/(java|groovy|scala|kotlin)|kapt\\d*/classes|kaptClasses)/(test([A-Z]\\w*)?|\\w+Tests?))") // Gradle, kapt
            + "/" + PROBE + "$");

    private TestSources() {}

    public static boolean areCompiledBy(Filer filer) {
        return isTestOutput(filer, StandardLocation.CLASS_OUTPUT)
                || isTestOutput(filer, StandardLocation.SOURCE_OUTPUT);
    }

    private static boolean isTestOutput(Filer filer, StandardLocation location) {
        try {
            return TEST_OUTPUT
                    .matcher(filer.getResource(location, "", PROBE).toUri().toString())
                    .find();
        } catch (IOException | RuntimeException e) {
            // Some compilers refuse to name a file that is not there.
            return false;
        }
    }
}
