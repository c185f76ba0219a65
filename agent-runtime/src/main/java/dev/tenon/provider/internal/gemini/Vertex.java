package dev.tenon.provider.internal.gemini;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** Where Vertex AI keeps Gemini's models, and how it takes a key. */
final class Vertex {
    private static final Pattern HOST = Pattern.compile("([\\w-]+-)?aiplatform(\\.[\\w-]+\\.rep)?\\.googleapis\\.com");
    private static final Pattern PATH = Pattern.compile("/projects/[^/]+/locations/[^/]+|/publishers/[^/]+");
    private static final Pattern VERSION = Pattern.compile("v\\d\\w*");

    private Vertex() {}

    /** A gateway or a private endpoint has another host, but the same path. */
    static boolean serves(HttpUrl baseUrl) {
        return HOST.matcher(baseUrl.host()).matches()
                || PATH.matcher(baseUrl.encodedPath()).find();
    }

    /** Returns the URL of the models, from a base URL that goes any part of the way there. */
    static HttpUrl.Builder models(HttpUrl baseUrl) {
        List<String> path = new ArrayList<>(baseUrl.pathSegments());
        path.removeIf(String::isEmpty);
        if (!path.contains("publishers")) {
            path.addAll(List.of("publishers", "google"));
        }
        if (!path.get(path.size() - 1).equals("models")) {
            path.add("models");
        }
        int resource = path.indexOf(path.contains("projects") ? "projects" : "publishers");
        if (resource == 0 || !VERSION.matcher(path.get(resource - 1)).matches()) {
            path.add(resource, "v1beta1");
        }
        HttpUrl.Builder url = baseUrl.newBuilder().encodedPath("/");
        path.forEach(url::addPathSegment);
        return url;
    }

    /** Vertex takes OAuth tokens as well as Google's API keys, which can be told by how they begin. */
    static Map<String, String> headers(String key) {
        boolean isApiKey = key.startsWith("AIza") || key.startsWith("AQ.");
        return isApiKey ? Map.of("x-goog-api-key", key) : Map.of("Authorization", "Bearer " + key);
    }
}
