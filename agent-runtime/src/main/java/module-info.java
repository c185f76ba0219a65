import org.jspecify.annotations.NullMarked;

/** Toolboxes, model clients and the agent loop. */
@NullMarked
module dev.tenon.runtime {
    requires transitive dev.tenon.annotation;
    requires static org.jspecify;
    requires com.fasterxml.jackson.databind;
    requires okhttp3;

    exports dev.tenon.model;
    exports dev.tenon.tool;
}
