package dev.tenon.examples.weather;

import dev.tenon.annotation.Tool;
import dev.tenon.tool.ToolException;
import java.util.Locale;

/** The weather and the cinema. The data is made up. */
public class Outings {
    /** A day's weather. */
    public record Weather(int celsius, String sky) {}

    /** A film to watch at home. */
    public record Film(String title, String genre) {}

    /**
     * Reports today's weather in a city.
     *
     * @param city the city's name, such as Beijing
     */
    @Tool(name = "get_weather", readOnly = true)
    public Weather weather(String city) {
        return switch (city.strip().toLowerCase(Locale.ROOT)) {
            case "beijing", "北京" -> new Weather(2, "heavy snow");
            case "shanghai", "上海" -> new Weather(18, "sunny");
            default -> throw new ToolException("There is no report for " + city + ", only for Beijing and Shanghai.");
        };
    }

    /** Recommends a film to watch at home. */
    @Tool(name = "recommend_film", readOnly = true)
    public Film film() {
        return new Film("The Wandering Earth (流浪地球)", "science fiction");
    }
}
