package shop.app;

import dev.tenon.annotation.Tool;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.Value;
import org.jspecify.annotations.Nullable;

class Orders {
    @Data
    static class Customer {
        /** As on the card. */
        private String name;

        private @Nullable String phone;
        private boolean member;
    }

    @Value
    static class Price {
        long cents;
        @Nullable String currency;
    }

    @Builder
    @Getter
    static class Delivery {
        private final String city;
        private final @Nullable Integer days;
    }

    record Order(Customer customer, Price price, Delivery delivery) {}

    /** Places an order. */
    @Tool
    Order order(Customer customer, Price price, Delivery delivery) {
        return new Order(customer, price, delivery);
    }
}
