package shop.app;

import dev.tenon.annotation.Tool;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shop.library.Address;
import shop.library.Memo;

class Post {
    enum Speed {
        /** Within a week. */
        SLOW,
        FAST
    }

    sealed interface Mail {}

    record Parcel(Speed speed, List<@Min(1) Short> grams, @Nullable String contents) implements Mail {}

    record Letter(List<@Nullable String> pages) implements Mail {}

    /** Posts a letter or a parcel. */
    @Tool
    Mail post(Mail mail) {
        return mail;
    }

    /** Sends a memo. */
    @Tool
    Memo send(Memo memo) {
        return memo;
    }

    /** Checks an address. */
    @Tool
    Address check(Address address) {
        return address;
    }
}
