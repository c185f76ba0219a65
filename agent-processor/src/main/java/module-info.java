import org.jspecify.annotations.NullMarked;

/** The annotation processor. It exports nothing: its options and the code that it writes are its interface. */
@NullMarked
module dev.tenon.processor {
    requires static com.google.auto.service;
    requires static org.jspecify;
    requires com.palantir.javapoet;
    requires java.compiler;
    requires static jdk.compiler;

    provides javax.annotation.processing.Processor with
            dev.tenon.processor.TenonProcessor;
}
