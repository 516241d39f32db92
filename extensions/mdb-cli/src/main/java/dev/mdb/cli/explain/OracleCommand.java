package dev.mdb.cli.explain;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Document;
import dev.mdb.Scope;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.files.OutputFolder;
import dev.mdb.cli.files.OutputNames;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.flags.SelectionFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.cli.load.Source;
import dev.mdb.reader.assistant.Assistant;
import dev.mdb.reader.oracle.Oracle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb oracle TARGET}. */
@Command(
        name = "oracle",
        customSynopsis = "mdb oracle [FLAGS] TARGET",
        description = "Judges the markdown against a screenshot, by OCR and with the assistant.")
public final class OracleCommand extends Subcommand {
    @Parameters(paramLabel = "TARGET", description = "An address, a saved page, or a bundle with a screenshot.")
    String target = "";

    @Option(
            names = "--scope",
            paramLabel = SelectionFlags.SCOPES,
            description = "How much of the page (default: page).")
    Scope scope = CompileOptions.defaults().scope();

    @Option(
            names = "--ocr-language",
            paramLabel = "NAMES",
            description = "For tesseract, as in eng+jpn (default: eng).")
    String languages = "eng";

    @Option(names = "--no-assistant", description = "Use OCR alone, and send the page to no model.")
    boolean noAssistant;

    @Mixin
    SelectionFlags selection = new SelectionFlags();

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    public OracleCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Source source = Source.of(target, captureFlags.baseUrl, context);
        Assistant assistant = Assistant.of(context.environment());
        boolean asks = !noAssistant && assistant.isInstalled();
        Optional<String> obstacle = Oracle.obstacleToOcr(context.environment());
        if (obstacle.isPresent() && !asks) {
            throw new Failure(obstacle.get());
        }
        obstacle.ifPresent(context.streams()::note);

        CaptureOptions options =
                captureFlags.options().toBuilder().screenshot(true).build();
        Bundle bundle;
        Document document;
        try (Loader loader = new Loader(
                context, options, captureFlags.settings(context).maxTabs(1).build())) {
            bundle = loader.load(source);
            document = loader.engine().compile(bundle, selection.options(scope).build());
        }
        byte[] png = bundle.screenshot()
                .orElseThrow(() -> new Failure(
                        source.label() + ": there is no screenshot of this; give a page that a browser shows"))
                .png();
        Path folder = privateFolder();
        String name = OutputNames.of(List.of(source), context.workingFolder()).get(0);
        OutputFolder files = new OutputFolder(folder, source.file().stream().toList());
        files.write(name + ".png", png);
        files.write(name + ".html", ExplainPage.of(bundle, document));

        // Each part is printed when it is ready, so that one judge's failure does not lose the other's work.
        Oracle oracle = new Oracle(bundle, document, context.environment());
        print(oracle.title());
        print("\n" + Oracle.linkTo("The screenshot", folder.resolve(name + ".png")));
        print(Oracle.linkTo("What was kept and dropped, drawn on it", folder.resolve(name + ".html")));
        if (obstacle.isEmpty()) {
            print("\n" + oracle.byOcr(languages));
        }
        if (asks) {
            print("\n" + oracle.byAssistant(assistant, folder.resolve(name + ".png")));
        }
        return ExitCode.OK;
    }

    private void print(String text) {
        context.streams().result(text + "\n");
    }

    /** A screenshot may be of a signed-in page. */
    private Path privateFolder() {
        Path folder = context.environment().runtimeFolder().resolve("oracle");
        try {
            return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                    ? Files.createDirectories(
                            folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                    : folder;
        } catch (IOException e) {
            throw Failure.of(folder.toString(), "cannot be made a folder", e);
        }
    }
}
