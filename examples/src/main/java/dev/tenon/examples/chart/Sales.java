package dev.tenon.examples.chart;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.Media;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;

/** Draws the year's sales. */
final class Sales {
    private static final List<Integer> BY_QUARTER = List.of(120, 150, 60, 180);
    private static final int HEIGHT = 200;
    private static final int COLUMN = 80;
    private static final int GAP = 20;
    private static final int BAR_COLOUR = 0x2b6cb0;
    private static final int WHITE = 0xffffff;

    record Report(String title, Media chart) {}

    /** Draws the sales of each quarter as a bar chart. */
    @Tool(readOnly = true)
    Report drawSales() throws IOException {
        BufferedImage image = new BufferedImage(BY_QUARTER.size() * COLUMN, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < image.getWidth(); x++) {
            int bar = x % COLUMN < GAP ? 0 : BY_QUARTER.get(x / COLUMN);
            for (int y = 0; y < HEIGHT; y++) {
                image.setRGB(x, y, HEIGHT - y <= bar ? BAR_COLOUR : WHITE);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return new Report("Sales by quarter", Media.of("image/png", png.toByteArray()));
    }
}
