module shop.library {
    requires transitive dev.tenon.runtime;
    requires transitive jakarta.validation;
    requires transitive org.jspecify;

    exports shop.library;
}
