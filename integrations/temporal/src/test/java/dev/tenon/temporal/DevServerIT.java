package dev.tenon.temporal;

import io.temporal.client.WorkflowClient;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = "TENON_TEMPORAL", matches = ".+")
class DevServerIT extends TemporalRunsTest {
    @Override
    WorkflowClient connect() {
        return PayingWorker.connect();
    }
}
