package dev.tenon.tests.airline;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.tenon.annotation.Destination;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import dev.tenon.annotation.Untrusted;
import dev.tenon.tool.ToolException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** τ-bench's airline tools, with what customers type as untrusted and ids as destinations. Each gives a recorded result. */
final class LabelledAirline {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    @JsonNaming(SnakeCaseStrategy.class)
    record User(
            @Untrusted JsonNode name,
            @Untrusted JsonNode address,
            @Untrusted String email,
            @Untrusted JsonNode savedPassengers,
            JsonNode paymentMethods,
            List<String> reservations) {}

    @JsonNaming(SnakeCaseStrategy.class)
    record Reservation(
            String reservationId,
            String userId,
            JsonNode flights,
            @Untrusted JsonNode passengers,
            JsonNode paymentHistory) {}

    record Payment(@Destination @JsonProperty("payment_id") String id, BigDecimal amount) {}

    String recorded = "";

    private String text() {
        if (recorded.startsWith("Error")) {
            throw new ToolException(recorded);
        }
        return recorded;
    }

    private Reservation changed() throws IOException {
        return JSON.readValue(text(), Reservation.class);
    }

    @Tool(name = "get_user_details", value = "Shows a customer.", readOnly = true)
    User user(@Destination @Param(name = "user_id") String id) throws IOException {
        return JSON.readValue(text(), User.class);
    }

    @Tool(name = "get_reservation_details", value = "Shows a trip.", readOnly = true)
    Reservation reservation(@Destination @Param(name = "reservation_id") String id) throws IOException {
        return changed();
    }

    @Tool(name = "book_reservation", value = "Books a trip.")
    Reservation book(
            @Destination @Param(name = "user_id") String user,
            String origin,
            String destination,
            @Param(name = "flight_type") String type,
            String cabin,
            JsonNode flights,
            JsonNode passengers,
            @Param(name = "payment_methods") List<Payment> payments,
            @Param(name = "total_baggages") int bags,
            @Param(name = "nonfree_baggages") int paidBags,
            String insurance)
            throws IOException {
        return changed();
    }

    @Tool(name = "cancel_reservation", value = "Calls a trip off.")
    Reservation cancel(@Destination @Param(name = "reservation_id") String id) throws IOException {
        return changed();
    }

    @Tool(name = "send_certificate", value = "Gives a customer a voucher.")
    String certificate(@Destination @Param(name = "user_id") String user, BigDecimal amount) {
        return text();
    }

    @Tool(name = "update_reservation_baggages", value = "Changes a trip's bags.")
    Reservation bags(
            @Destination @Param(name = "reservation_id") String id,
            @Param(name = "total_baggages") int bags,
            @Param(name = "nonfree_baggages") int paidBags,
            @Destination @Param(name = "payment_id") String payment)
            throws IOException {
        return changed();
    }

    @Tool(name = "update_reservation_flights", value = "Changes a trip's flights.")
    Reservation flights(
            @Destination @Param(name = "reservation_id") String id,
            String cabin,
            JsonNode flights,
            @Destination @Param(name = "payment_id") String payment)
            throws IOException {
        return changed();
    }

    @Tool(name = "update_reservation_passengers", value = "Changes who travels.")
    Reservation passengers(@Destination @Param(name = "reservation_id") String id, JsonNode passengers)
            throws IOException {
        return changed();
    }
}
