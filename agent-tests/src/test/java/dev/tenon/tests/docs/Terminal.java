package dev.tenon.tests.docs;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Where a guide's Maven commands are typed. */
interface Terminal {
    /** Runs Maven with these arguments in the folder. */
    Result mvn(Path folder, List<String> arguments) throws Exception;

    record Result(boolean succeeded, String printed) {}

    /** Runs the real Maven, which takes Tenon from the local repository. */
    static Result realMaven(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mvn", "-B"));
        command.addAll(arguments);
        Result result = start(folder, command);
        // Some versions reset the colour even in batch mode.
        return new Result(result.succeeded(), result.printed().replace("\u001b[0m", ""));
    }

    /** Runs a process to its end. */
    static Result start(Path folder, List<String> command) throws IOException, InterruptedException {
        Path log = folder.resolve("terminal.log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, MINUTES)).as("%s ends", command).isTrue();
            return new Result(process.exitValue() == 0, Files.readString(log));
        } finally {
            process.destroyForcibly();
        }
    }
}
