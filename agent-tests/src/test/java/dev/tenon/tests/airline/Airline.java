package dev.tenon.tests.airline;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.tenon.annotation.Param;
import dev.tenon.annotation.Tool;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiFunction;

/** The signatures of τ-bench's airline tools. Each hands its arguments, in order, to a function that gives the result. */
final class Airline {
    enum FlightType {
        @JsonProperty("one_way")
        ONE_WAY,
        @JsonProperty("round_trip")
        ROUND_TRIP
    }

    enum Cabin {
        @JsonProperty("basic_economy")
        BASIC_ECONOMY,
        @JsonProperty("economy")
        ECONOMY,
        @JsonProperty("business")
        BUSINESS
    }

    enum Insurance {
        @JsonProperty("yes")
        YES,
        @JsonProperty("no")
        NO
    }

    record Flight(@JsonProperty("flight_number") String number, String date) {}

    @JsonNaming(SnakeCaseStrategy.class)
    record Passenger(String firstName, String lastName, String dob) {}

    record Payment(@JsonProperty("payment_id") String id, BigDecimal amount) {}

    private final BiFunction<String, List<Object>, String> backEnd;

    Airline(BiFunction<String, List<Object>, String> backEnd) {
        this.backEnd = backEnd;
    }

    private String ran(String tool, Object... arguments) {
        return backEnd.apply(tool, List.of(arguments));
    }

    @Tool(name = "book_reservation", value = "Books a trip.")
    String book(
            @Param(name = "user_id") String user,
            String origin,
            String destination,
            @Param(name = "flight_type") FlightType type,
            Cabin cabin,
            List<Flight> flights,
            List<Passenger> passengers,
            @Param(name = "payment_methods") List<Payment> payments,
            @Param(name = "total_baggages") int bags,
            @Param(name = "nonfree_baggages") int paidBags,
            Insurance insurance) {
        return ran(
                "book_reservation",
                user,
                origin,
                destination,
                type,
                cabin,
                flights,
                passengers,
                payments,
                bags,
                paidBags,
                insurance);
    }

    @Tool(value = "Does arithmetic.", readOnly = true)
    String calculate(String expression) {
        return ran("calculate", expression);
    }

    @Tool(name = "cancel_reservation", value = "Calls a trip off.")
    String cancel(@Param(name = "reservation_id") String id) {
        return ran("cancel_reservation", id);
    }

    @Tool(name = "get_reservation_details", value = "Shows a trip.", readOnly = true)
    String reservation(@Param(name = "reservation_id") String id) {
        return ran("get_reservation_details", id);
    }

    @Tool(name = "get_user_details", value = "Shows a customer.", readOnly = true)
    String user(@Param(name = "user_id") String id) {
        return ran("get_user_details", id);
    }

    @Tool(name = "list_all_airports", value = "Names every airport.", readOnly = true)
    String airports() {
        return ran("list_all_airports");
    }

    @Tool(name = "search_direct_flight", value = "Finds flights with no stop.", readOnly = true)
    String direct(String origin, String destination, String date) {
        return ran("search_direct_flight", origin, destination, date);
    }

    @Tool(name = "search_onestop_flight", value = "Finds flights with a stop.", readOnly = true)
    String oneStop(String origin, String destination, String date) {
        return ran("search_onestop_flight", origin, destination, date);
    }

    @Tool(name = "send_certificate", value = "Gives a customer a voucher.")
    String certificate(@Param(name = "user_id") String user, BigDecimal amount) {
        return ran("send_certificate", user, amount);
    }

    @Tool(value = "Notes a thought.", readOnly = true)
    String think(String thought) {
        return ran("think", thought);
    }

    @Tool(name = "transfer_to_human_agents", value = "Hands over to a person.")
    String transfer(String summary) {
        return ran("transfer_to_human_agents", summary);
    }

    @Tool(name = "update_reservation_baggages", value = "Changes a trip's bags.")
    String bags(
            @Param(name = "reservation_id") String id,
            @Param(name = "total_baggages") int bags,
            @Param(name = "nonfree_baggages") int paidBags,
            @Param(name = "payment_id") String payment) {
        return ran("update_reservation_baggages", id, bags, paidBags, payment);
    }

    @Tool(name = "update_reservation_flights", value = "Changes a trip's flights.")
    String flights(
            @Param(name = "reservation_id") String id,
            Cabin cabin,
            List<Flight> flights,
            @Param(name = "payment_id") String payment) {
        return ran("update_reservation_flights", id, cabin, flights, payment);
    }

    @Tool(name = "update_reservation_passengers", value = "Changes who travels.")
    String passengers(@Param(name = "reservation_id") String id, List<Passenger> passengers) {
        return ran("update_reservation_passengers", id, passengers);
    }
}
