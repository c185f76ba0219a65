/** The annotations that Tenon's processor reads. None is visible at run time. */
module dev.tenon.annotation {
    requires static org.jspecify;

    exports dev.tenon.annotation;
}
