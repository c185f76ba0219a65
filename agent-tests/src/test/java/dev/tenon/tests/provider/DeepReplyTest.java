package dev.tenon.tests.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.model.ModelException;
import dev.tenon.model.ModelReply;
import dev.tenon.tests.support.HttpReply;
import dev.tenon.tests.support.LoopbackServer;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The limit on a reply's depth is ours, so it also holds on a Jackson that has none. */
class DeepReplyTest {
    private static ModelReply replyOfDepth(int levels) throws IOException {
        String padding = "[".repeat(levels - 1) + "]".repeat(levels - 1);
        String body = Chat.q("{'choices':[{'message':{'content':'Hi'},'finish_reason':'stop'}],'x':" + padding + "}");
        try (LoopbackServer server = LoopbackServer.replying(HttpReply.json(body))) {
            return Chat.at(server).maxRetries(0).build().complete(Chat.HI);
        }
    }

    @Test
    void aThousandLevelsAreReadAndNoMore() throws IOException {
        assertThat(replyOfDepth(1000).message().text()).isEqualTo("Hi");
        assertThatThrownBy(() -> replyOfDepth(1001)).isInstanceOf(ModelException.class);
        assertThatThrownBy(() -> replyOfDepth(200_000)).isInstanceOf(ModelException.class);
    }
}
