package dev.tenon.examples.boot;

import dev.tenon.model.Delta;
import dev.tenon.model.Message;
import dev.tenon.model.Model;
import dev.tenon.model.ModelReply;
import dev.tenon.model.ModelRequest;
import dev.tenon.tool.TypedCall;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands in for a model. It knows "Refund 30 euros of order 17" and "Collect order 18", and lists the orders for anything else. */
final class ShopScript implements Model {
    private static final Pattern REFUND = Pattern.compile("(?i)refund (\\d{1,9}) euros? of order (\\d{1,9})\\b");
    private static final Pattern COLLECT = Pattern.compile("(?i)collect order (\\d{1,9})\\b");

    @Override
    public ModelReply complete(ModelRequest request) {
        Message last = request.messages().get(request.messages().size() - 1);
        if (last.role() == Message.Role.TOOL) {
            return afterResult(request.messages(), last.text());
        }
        if (COLLECT.matcher(last.text()).find()) {
            return ModelReply.of("", new QuestionsToolbox.AskUser("On which day should the courier come?").toCall());
        }
        Matcher refund = REFUND.matcher(last.text());
        TypedCall call = refund.find()
                ? new OrdersToolbox.Refund(Integer.parseInt(refund.group(2)), Integer.parseInt(refund.group(1)))
                : new OrdersToolbox.ListOrders();
        return ModelReply.of("One moment.", call.toCall());
    }

    private static ModelReply afterResult(List<Message> messages, String result) {
        // Before the result is its call, and before a question the user's wish.
        Message wish = messages.get(messages.size() - 3);
        Matcher collect = COLLECT.matcher(wish.text());
        if (wish.role() == Message.Role.USER && collect.find()) {
            return ModelReply.of(
                    "", new PickupsToolbox.BookPickup(Integer.parseInt(collect.group(1)), result).toCall());
        }
        return ModelReply.of("The shop says: " + result);
    }

    @Override
    public ModelReply stream(ModelRequest request, Consumer<Delta> deltas) {
        ModelReply reply = complete(request);
        for (String word : reply.text().split("(?<= )", -1)) {
            deltas.accept(Delta.of(Delta.Kind.ANSWER, word));
        }
        return reply;
    }
}
