package workshop;

import lombok.Value;

@Value
public class Reply<T> {
    int code;
    T data;

    static <T> Reply<T> ok(T data) {
        return new Reply<>(0, data);
    }
}
