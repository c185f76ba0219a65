package dev.tenon.benchmarks.tenon;

import dev.tenon.benchmarks.Program;
import dev.tenon.benchmarks.Work;
import java.io.IOException;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/** The floor of start-up: the same call and run with nothing but OkHttp. It has no schemas, checks nothing, and cuts JSON by hand. */
public final class BareProgram {
    private BareProgram() {}

    public static void main(String[] arguments) throws IOException {
        Program.finish(arguments.length == 0 ? stock(Work.SCALARS) : Conversation.run(arguments[0]));
    }

    private static String stock(String arguments) {
        int shelf = Integer.parseInt(between(arguments, "\"shelf\":", "}"));
        return String.valueOf(Work.stock(between(arguments, "\"sku\":\"", "\""), shelf));
    }

    private static String between(String text, String before, String after) {
        int start = text.indexOf(before) + before.length();
        return text.substring(start, text.indexOf(after, start));
    }

    /** A class of its own, so that the first call loads nothing of OkHttp. */
    private static final class Conversation {
        static String run(String baseUrl) throws IOException {
            OkHttpClient client = new OkHttpClient();
            StringBuilder body = new StringBuilder(
                    "{\"model\":\"m\",\"messages\":[{\"role\":\"user\",\"content\":\"" + Work.GOAL + "\"}");
            while (true) {
                Request request = new Request.Builder()
                        .url(baseUrl + "/chat/completions")
                        .post(RequestBody.create(body + "]}", MediaType.get("application/json")))
                        .build();
                try (Response response = client.newCall(request).execute()) {
                    String reply = response.body().string();
                    if (!reply.contains("\"arguments\"")) {
                        return between(reply, "\"content\":\"", "\"");
                    }
                    String result =
                            stock(between(reply, "\"arguments\":\"", "}\"").replace("\\", "") + "}");
                    body.append(",{\"role\":\"tool\",\"content\":\"")
                            .append(result)
                            .append("\"}");
                }
            }
        }
    }
}
