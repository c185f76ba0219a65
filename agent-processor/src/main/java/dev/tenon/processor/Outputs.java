package dev.tenon.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.processor.report.Notice;
import dev.tenon.processor.report.Report;
import dev.tenon.processor.report.Site;
import dev.tenon.processor.write.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** Hands generated files to the compiler. */
final class Outputs {
    private final Filer filer;

    Outputs(Filer filer) {
        this.filer = filer;
    }

    void source(SourceFile file, Site origin, Report report) {
        try (Writer out =
                filer.createSourceFile(file.className(), origin.anchor()).openWriter()) {
            out.write(file.text());
        } catch (IOException e) {
            report.add(origin, Notice.CANNOT_WRITE, file.className(), String.valueOf(e.getMessage()));
        }
    }

    void resource(String path, String text, Site origin, Report report) {
        try (OutputStream out = filer.createResource(StandardLocation.CLASS_OUTPUT, "", path, origin.anchor())
                .openOutputStream()) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            report.add(origin, Notice.CANNOT_WRITE, path, String.valueOf(e.getMessage()));
        }
    }
}
