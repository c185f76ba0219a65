package dev.tenon.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.agent.Agent;
import dev.tenon.agent.RunOptions;
import dev.tenon.model.Model;
import dev.tenon.store.RunStore;
import dev.tenon.testing.ScriptedModel;
import java.nio.file.Path;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of docs/jdbc.md. */
class ManualTest {
    @Test
    void aRunIsFoundAfterTheDatabaseWasClosed(@TempDir Path folder) {
        JdbcDataSource dataSource = new JdbcDataSource();
        dataSource.setURL("jdbc:h2:" + folder.resolve("runs") + ";WRITE_DELAY=0");
        Model model = ScriptedModel.builder().answer("It is on its way.").build();

        RunStore store = JdbcRunStore.builder(dataSource).createTables(true).build();
        Agent agent = Agent.builder().model(model).store(store).build();
        agent.run("Where is my order?", RunOptions.builder().id("ticket-7").build());

        assertThat(agent.find("ticket-7").orElseThrow().steps()).hasSize(1);
    }
}
