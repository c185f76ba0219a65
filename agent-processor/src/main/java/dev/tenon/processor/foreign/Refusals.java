package dev.tenon.processor.foreign;

import dev.tenon.processor.lang.JavaType;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The classes that must not be taken for beans, each with the reason that its user is told. */
public final class Refusals {
    private static final String UPLOAD =
            "it is an upload, which no model can make (take a byte[] or a URI in a method that calls this one)";

    /** By a class that the type is, extends or implements. */
    private static final Map<String, String> BY_SUPERTYPE = Map.of(
            "com.google.protobuf.MessageLiteOrBuilder",
            "it is a protobuf message (one converter from com.google.protobuf.Message serves all results)",
            "org.springframework.web.multipart.MultipartFile",
            UPLOAD,
            "org.springframework.http.codec.multipart.Part",
            UPLOAD,
            "org.springframework.core.io.InputStreamSource",
            "it is a stream of bytes");

    private static final Pattern ASYNCHRONOUS = Pattern.compile(
            "(reactor|io\\.reactivex|org\\.reactivestreams|io\\.smallrye\\.mutiny|kotlinx\\.coroutines)\\..*");
    private static final Set<String> PENDING = Set.of(
            "java.util.concurrent.Future",
            "org.springframework.web.context.request.async.DeferredResult",
            "org.springframework.web.context.request.async.WebAsyncTask");
    private static final Pattern PLATFORM = Pattern.compile("(java|javax|jdk|kotlin)\\..*");

    private Refusals() {}

    public static @Nullable String reasonFor(JavaType type) {
        String name = type.className();
        if (Jackson.owns(name)) {
            return "of Jackson's types, only JsonNode itself can be read";
        } else if (type.extendsAny("java.util.Collection", "java.util.Map")) {
            return "a collection that is read must be a List, a Set, a Map, or a plain class with an empty constructor";
        } else if (ASYNCHRONOUS.matcher(name).matches() || PENDING.contains(name)) {
            return "only a whole result is awaited, and only if it is a CompletionStage, a Publisher or a Uni";
        }
        for (JavaType each : type.hierarchy()) {
            if (BY_SUPERTYPE.containsKey(each.className())) {
                return BY_SUPERTYPE.get(each.className());
            }
        }
        return extendsPlatformClass(type) ? "it has no JSON form" : null;
    }

    private static boolean extendsPlatformClass(JavaType type) {
        return type.hierarchy().stream()
                .filter(each ->
                        each.equals(type) || each.declaration().getKind().isClass())
                .anyMatch(each -> PLATFORM.matcher(each.className()).matches() && !each.is("java.lang.Record"));
    }
}
