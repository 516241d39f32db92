package dev.mdb.cli.page;

import dev.mdb.Document;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.flags.Output;
import dev.mdb.cli.flags.OutputFlags;
import dev.mdb.cli.load.Source;
import dev.mdb.engine.Engine;
import dev.mdb.store.Archive;
import dev.mdb.store.DocumentFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that keep a page, in place of printing it. */
@SuppressWarnings("NullAway.Init") // picocli sets the spec.
final class SaveFlags {
    @Option(
            names = {"--save", "--archive"},
            description = "Keep the page in the archive.")
    boolean archive;

    @Option(names = "--save-to", paramLabel = "FILE", description = "Write the page to this file, or into this folder.")
    @Nullable
    String file;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    boolean wanted() {
        return archive || file != null;
    }

    /** Refuses flags that conflict. Call it before the page is loaded. */
    void check(Source source, OutputFlags output, Context context) {
        if (archive && file != null) {
            throw wrongUsage("--save-to writes to a file instead of the archive, so drop it or --save");
        }
        if (wanted()
                && (output.dump != null || (output.format != null && output.format != OutputFlags.Format.MARKDOWN))) {
            throw wrongUsage("a saved page is markdown; redirect the output to keep another form");
        }
        if (file != null && file.isEmpty()) {
            throw wrongUsage("--save-to needs a file or a folder");
        }
        if (file != null && source.file().isPresent() && isSame(source.file().get(), context.path(file))) {
            throw new Failure(file + ": the result would replace the input; choose another --save-to");
        }
    }

    void saveOrPrint(Bundle page, Output output, OutputFlags flags, Engine engine, Context context) {
        if (wanted()) {
            save(engine.compile(page, output.options()), flags.raw, context);
        } else {
            context.streams().result(output.render(page, engine));
        }
    }

    /** Prints the file's path or, if the page is to be printed too, notes it. */
    private void save(Document page, boolean printPage, Context context) {
        Path saved;
        if (file == null) {
            try (Archive store = Archive.at(context.environment().archiveFolder())) {
                saved = store.save(page).path();
            }
        } else {
            saved = DocumentFiles.save(page, destination(file, context));
        }
        page.manifest().reason().ifPresent(reason -> context.streams().note("saved, but: " + reason));
        if (printPage) {
            context.streams().note("saved to " + saved);
        }
        context.streams().result(printPage ? page.markdown() : saved + "\n");
    }

    /** A final slash asks for a folder. */
    private static Path destination(String typed, Context context) {
        Path path = context.path(typed);
        try {
            boolean folder = typed.endsWith("/") || typed.endsWith(File.separator);
            return folder && !Files.isDirectory(path) ? Files.createDirectories(path) : path;
        } catch (IOException e) {
            throw Failure.of(typed, "cannot be made a folder", e);
        }
    }

    private static boolean isSame(Path input, Path output) {
        try {
            return Files.exists(output) && Files.isSameFile(input, output);
        } catch (IOException e) {
            throw Failure.of(output.toString(), "cannot be examined", e);
        }
    }

    private ParameterException wrongUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
