package dev.tenon.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariDataSource;
import dev.tenon.agent.Agent;
import dev.tenon.model.Model;
import dev.tenon.run.Run;
import dev.tenon.store.RunStore;
import dev.tenon.store.RunStoreException;
import dev.tenon.testing.ScriptedModel;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A process whose threads all resume one run. They start on a first line of input, and each prints how it fared. One
 * that drives stays in its model call until the input ends.
 */
final class Contender {
    static final String RUN = "contended";

    private Contender() {}

    /** The place is a folder, or a table prefix if there is a URL. */
    static RunStore open(String place, @Nullable HikariDataSource pool) {
        return pool == null
                ? RunStore.inFolder(Path.of(place))
                : JdbcRunStore.builder(pool)
                        .tablePrefix(place)
                        .leaseTime(Duration.ofSeconds(10))
                        .createTables(true)
                        .build();
    }

    static @Nullable HikariDataSource pool(@Nullable String url) {
        if (url == null) {
            return null;
        }
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        return pool;
    }

    public static void main(String[] args) throws Exception {
        CompletableFuture<Boolean> inputEnded = new CompletableFuture<>();
        Model model = request -> {
            System.out.println("drives");
            inputEnded.join();
            return ScriptedModel.builder().answer("Done.").build().complete(request);
        };
        Agent agent = Agent.builder()
                .model(model)
                .store(open(args[0], pool(System.getenv("CONTENDER_URL"))))
                .build();
        Run run = agent.find(RUN).orElseThrow();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.out.println("ready");
        input.readLine();
        new Thread(() -> inputEnded.complete(input.lines().findAny().isEmpty())).start();
        StoreContract.atOnce(Integer.parseInt(args[1]), () -> {
            try {
                return agent.resume(run);
            } catch (RunStoreException e) {
                System.out.println(e.kind());
                return run;
            }
        });
    }
}
