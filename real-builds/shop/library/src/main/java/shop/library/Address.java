package shop.library;

import org.jspecify.annotations.Nullable;

public class Address {
    private String street = "";
    private @Nullable String floor;

    public Address() {}

    public String getStreet() {
        return street;
    }

    public void setStreet(String street) {
        this.street = street;
    }

    public @Nullable String getFloor() {
        return floor;
    }

    public void setFloor(@Nullable String floor) {
        this.floor = floor;
    }
}
