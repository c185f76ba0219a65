package dev.tenon.examples.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.model.Message;
import dev.tenon.testing.ScriptedModel;
import dev.tenon.tool.Media;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class SalesChartTest {
    @Test
    void theModelGetsThePictureAndAStandInInItsPlace() throws IOException {
        ScriptedModel model = SalesChart.script();
        SalesChart.agent(model).run(SalesChart.GOAL);
        Message result = model.requests().get(1).messages().get(2);
        Media chart = result.media().get(0);

        assertThat(result.text()).isEqualTo("{\"title\":\"Sales by quarter\",\"chart\":\"" + chart + "\"}");
        assertThat(ImageIO.read(new ByteArrayInputStream(chart.bytes())).getWidth())
                .isEqualTo(320);
    }
}
