package dev.mdb.examples;

import dev.mdb.CompileOptions;
import dev.mdb.Mdb;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.compiler.MarkdownCompiler;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Stores a page's bundle on the first run; later runs compile it with no browser. Arguments: {@code URL FILE} */
public final class CaptureNowCompileLater {
    private CaptureNowCompileLater() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[1]);
        if (Files.notExists(file)) {
            Bundle captured;
            try (Mdb mdb = Mdb.create()) {
                captured = mdb.capture(args[0]);
            }
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
                captured.write(out);
            }
        }
        CompileOptions mainOnly = CompileOptions.builder().scope(Scope.MAIN).build();
        System.out.print(
                new MarkdownCompiler().compile(Bundle.read(file), mainOnly).markdown());
    }
}
