package dev.tenon.provider.internal;

import java.util.List;

/** Where a vendor's API is by default, and the environment variables that its own SDK reads. */
public record Service(String defaultUrl, String urlVariable, List<String> keyVariables) {
    /** Of several key variables, the first that is set counts. */
    public Service(String defaultUrl, String urlVariable, String... keyVariables) {
        this(defaultUrl, urlVariable, List.of(keyVariables));
    }
}
