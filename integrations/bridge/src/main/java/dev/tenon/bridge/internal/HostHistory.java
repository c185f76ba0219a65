package dev.tenon.bridge.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.model.Message;
import dev.tenon.model.Part;
import dev.tenon.tool.Media;
import dev.tenon.tool.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Puts a conversation in the form that one host's model accepts. */
public final class HostHistory {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final Set<String> IMAGES = Set.of("image/png", "image/jpeg", "image/gif", "image/webp");
    private static final int LONGEST_NAME = 64;

    private final String model;
    private final boolean takesRecordings;
    private final boolean imagesInResults;
    private final Unshown unshown;

    public HostHistory(String model, String provider, boolean imagesInResults) {
        this.model = model;
        this.takesRecordings = provider.contains("google") || provider.contains("vertex");
        this.imagesInResults = imagesInResults;
        this.unshown = new Unshown(model + " cannot take them. Convert them to text, PNG or PDF.");
    }

    /** Returns whether it is an image of a type that all providers take. */
    public static boolean isImage(Media media) {
        return IMAGES.contains(media.type());
    }

    public List<HostTurn> turns(List<Message> messages) {
        List<HostTurn> turns = new ArrayList<>();
        List<Part.Result> results = new ArrayList<>();
        for (Message message : messages) {
            if (message.role() == Message.Role.TOOL) {
                for (Part part : message.parts()) {
                    if (part instanceof Part.Result result) {
                        results.add(result);
                    }
                }
                continue;
            }
            addResults(turns, results);
            results.clear();
            if (message.role() == Message.Role.USER) {
                addUser(turns, message.text() + inWords(message.media()), sendable(message.media()));
            } else if (!message.text().isBlank() || !message.calls().isEmpty()) {
                List<ToolCall> calls =
                        message.calls().stream().map(HostHistory::legal).toList();
                turns.add(new HostTurn.Assistant(message.text(), calls, KeptReply.of(message, model)));
            }
        }
        addResults(turns, results);
        return turns;
    }

    /** Media that a result cannot hold follow the last result, since nothing may stand between results. */
    private void addResults(List<HostTurn> turns, List<Part.Result> results) {
        if (results.isEmpty()) {
            return;
        }
        List<Part.Result> sent = new ArrayList<>();
        List<HostTurn.User> following = new ArrayList<>();
        for (Part.Result result : results) {
            List<Media> media = sendable(result.media());
            boolean fits = media.isEmpty() || (imagesInResults && media.stream().allMatch(HostHistory::isImage));
            if (!fits) {
                String label = "From the result of call " + result.callId() + ", not from the user: " + media;
                following.add(new HostTurn.User(label, media));
            }
            ToolCall call = ToolCall.of(result.callId(), legalName(result.toolName()), "{}");
            String text = notBlank(result.text() + inWords(result.media()));
            sent.add(Part.result(call, text, result.isError(), fits ? media : List.of()));
        }
        turns.add(new HostTurn.Results(sent));
        following.forEach(user -> addUser(turns, user.text(), user.media()));
    }

    /** Some models refuse two messages of the user in a row. */
    private static void addUser(List<HostTurn> turns, String text, List<Media> media) {
        int last = turns.size() - 1;
        if (last >= 0 && turns.get(last) instanceof HostTurn.User before) {
            List<Media> both = new ArrayList<>(before.media());
            both.addAll(media);
            turns.set(last, new HostTurn.User(before.text() + "\n\n" + text, both));
        } else {
            turns.add(new HostTurn.User(notBlank(text), media));
        }
    }

    private List<Media> sendable(List<Media> media) {
        return media.stream().filter(this::isSendable).toList();
    }

    private boolean isSendable(Media media) {
        boolean recording = media.type().startsWith("audio/") || media.type().startsWith("video/");
        return isImage(media) || media.type().equals("application/pdf") || (recording && takesRecordings);
    }

    /** Returns the content of text files, and a note for each other medium that is not sent. */
    private String inWords(List<Media> media) {
        StringBuilder words = new StringBuilder();
        for (Media medium : media) {
            if (medium.type().startsWith("text/") || medium.type().equals("application/json")) {
                words.append('\n').append(medium).append(" holds:\n").append(new String(medium.bytes(), UTF_8));
            } else if (!isSendable(medium)) {
                words.append(unshown.note(medium));
            }
        }
        return words.toString();
    }

    private static String notBlank(String text) {
        return text.isBlank() ? "(empty)" : text;
    }

    /** Servers and clients check past calls, though it was the model that got them wrong. */
    private static ToolCall legal(ToolCall call) {
        String arguments = call.arguments().isBlank() ? "{}" : call.arguments();
        if (!isObject(arguments)) {
            arguments =
                    JSON.createObjectNode().put("unparsed_arguments", arguments).toString();
        }
        return ToolCall.of(call.id(), legalName(call.name()), arguments);
    }

    private static boolean isObject(String json) {
        try {
            return JSON.readTree(json).isObject();
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    private static String legalName(String name) {
        String legal = name.replaceAll("[^\\w-]", "_");
        return legal.isEmpty() ? "_" : legal.substring(0, Math.min(legal.length(), LONGEST_NAME));
    }
}
