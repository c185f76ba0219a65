package dev.tenon.benchmarks.tenon;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tenon.benchmarks.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The floor of dispatch: the two tools read by hand from Jackson's parser. It trusts the order of the keys, and checks nothing. */
public final class HandWritten {
    private static final JsonFactory JSON = new JsonFactory();

    private HandWritten() {}

    public static String call(String tool, String arguments) {
        try (JsonParser in = JSON.createParser(arguments)) {
            in.nextToken();
            return tool.equals("stock")
                    ? String.valueOf(Work.stock(next(in).getText(), next(in).getIntValue()))
                    : place(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String place(JsonParser in) throws IOException {
        next(in);
        String id = next(in).getText();
        next(in);
        Work.Customer customer = new Work.Customer(next(in).getText(), next(in).getText(), next(in).getBooleanValue());
        in.nextToken();
        next(in);
        List<Work.Line> lines = new ArrayList<>();
        while (in.nextToken() == JsonToken.START_OBJECT) {
            lines.add(new Work.Line(next(in).getText(), next(in).getIntValue(), next(in).getDoubleValue()));
            in.nextToken();
        }
        Work.Receipt receipt = Work.place(new Work.Order(id, customer, lines));
        return "{\"order\":\"" + receipt.order() + "\",\"email\":\"" + receipt.email() + "\",\"total\":"
                + receipt.total() + "}";
    }

    private static JsonParser next(JsonParser in) throws IOException {
        in.nextValue();
        return in;
    }
}
