import org.jspecify.annotations.NullMarked;

/** Toolboxes, model clients and the agent loop. */
@NullMarked
@SuppressWarnings("module") // dev.tenon.eval is built after this module
module dev.tenon.runtime {
    requires transitive dev.tenon.annotation;
    requires static org.jspecify;
    requires com.fasterxml.jackson.databind;
    requires okhttp3;

    exports dev.tenon.agent;
    exports dev.tenon.model;
    exports dev.tenon.provider;
    exports dev.tenon.run;
    exports dev.tenon.store;
    exports dev.tenon.testing;
    exports dev.tenon.tool;
    exports dev.tenon.tool.dispatch;

    // A run's page reads its log.
    exports dev.tenon.agent.internal.log to
            dev.tenon.eval;
    exports dev.tenon.agent.internal.stored to
            dev.tenon.eval;
    exports dev.tenon.internal to
            dev.tenon.eval;
    exports dev.tenon.internal.json to
            dev.tenon.eval;

    // An eval reads a child's calls with the child's tools.
    exports dev.tenon.agent.internal.calls to
            dev.tenon.eval;
}
