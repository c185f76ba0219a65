package dev.tenon.tests.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tenon.annotation.Tool;
import dev.tenon.tool.Toolbox;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** An enum whose {@code @JsonValue} is null for one constant. */
class NullConstantTest {
    enum State {
        UNKNOWN,
        OPEN;

        @JsonValue
        @Nullable
        String code() {
            return this == OPEN ? "open" : null;
        }
    }

    record Door(State now, State before, List<State> all) {}

    static class Doors {
        @Tool("Sets the door.")
        Door set(State state) {
            return new Door(state, State.UNKNOWN, List.of(State.values()));
        }
    }

    private final Toolbox tools = NullConstantTestDoorsToolbox.of(new Doors());

    @Test
    void itIsWrittenAsNullIs() {
        assertThat(tools.call("set", "{\"state\":\"open\"}").text())
                .isEqualTo("{\"now\":\"open\",\"all\":[null,\"open\"]}");
    }

    @Test
    void noModelCanSendIt() {
        assertThat(tools.specs().get(0).schema()).contains("\"enum\":[\"open\"]");
        assertThat(tools.call("set", "{\"state\":\"UNKNOWN\"}").text()).contains("expected one of open");
    }
}
