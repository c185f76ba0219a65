package dev.tenon.tests.builds;

import dev.tenon.tool.Toolbox;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Loads what a test has compiled. */
final class Built {
    private Built() {}

    /** Hands the toolbox of {@code shop.Tools}, whose tools are static, to a check. */
    static void withToolbox(Path classes, Consumer<Toolbox> check) throws Exception {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, Built.class.getClassLoader())) {
            check.accept((Toolbox)
                    loader.loadClass("shop.ToolsToolbox").getMethod("of").invoke(null));
        }
    }
}
