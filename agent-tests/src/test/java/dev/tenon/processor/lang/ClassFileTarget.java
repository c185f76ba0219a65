package dev.tenon.processor.lang;

import dev.tenon.tests.fuzz.Target;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The input is a class file. It is in this package because the reader has no public way in but a compilation. */
public final class ClassFileTarget implements Target {
    record Annotated(
            @Nullable String text,
            Map<@Size(max = 3) String, List<? extends @DecimalMin(value = "1", inclusive = false) Long>> map,
            List<@Pattern(regexp = "a", flags = Pattern.Flag.DOTALL, groups = Target.class) String @Nullable []>
                    lists) {}

    @Override
    public List<byte[]> seeds() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("ClassFileTarget$Annotated.class")) {
            return List.of(in.readAllBytes());
        }
    }

    @Override
    public void run(byte[] input) {
        try {
            new ClassFile(input).marks("text", -1, "");
        } catch (IOException declared) {
            // The processor then does without the file.
        }
    }
}
