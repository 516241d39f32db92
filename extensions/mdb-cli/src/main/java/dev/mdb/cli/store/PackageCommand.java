package dev.mdb.cli.store;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.CaptureFlags;
import dev.mdb.cli.load.Loader;
import dev.mdb.web.PackageOptions;
import dev.mdb.web.SourcePackage;
import dev.mdb.web.SourcePackages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mdb package URL... --out ROOT}, and {@code validate} and {@code review} for the packages under a root. */
@Command(
        name = "package",
        customSynopsis = {
            "mdb package [FLAGS] --out ROOT URL...",
            "       mdb package validate ROOT",
            "       mdb package review ROOT"
        },
        description = "Saves pages with their figures, as source packages.")
public final class PackageCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "URL", description = "The pages.")
    List<String> urls = new ArrayList<>();

    @Option(names = "--out", paramLabel = "ROOT", description = "Where each page gets a folder.")
    @Nullable
    String out;

    @Option(names = "--fallback-url", paramLabel = "URL", description = "Another copy, for when the page is blocked.")
    @Nullable
    String fallbackUrl;

    @Option(names = "--review", description = "Also write ROOT/review.html, which shows every package.")
    boolean review;

    @Mixin
    CaptureFlags captureFlags = new CaptureFlags();

    public PackageCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        String first = urls.get(0);
        if (!first.equals("validate") && !first.equals("review")) {
            return create();
        }
        if (urls.size() != 2 || out != null) {
            throw wrongUsage("write it as 'mdb package " + first + " ROOT'");
        }
        Path root = context.path(urls.get(1));
        if (review || first.equals("review")) {
            context.streams().result(SourcePackages.writeReview(root) + "\n");
        }
        return first.equals("review") ? ExitCode.OK : validate(root);
    }

    private int validate(Path root) {
        List<String> faults = SourcePackages.validate(root);
        faults.forEach(fault -> context.streams().result(fault + "\n"));
        if (!faults.isEmpty()) {
            return ExitCode.SOFTWARE;
        }
        int count = SourcePackages.under(root).size();
        context.streams().result(count + (count == 1 ? " package is" : " packages are") + " valid\n");
        return ExitCode.OK;
    }

    private int create() {
        if (out == null) {
            throw wrongUsage("give the folder for the packages with --out");
        }
        if (fallbackUrl != null && urls.size() > 1) {
            throw wrongUsage("--fallback-url stands for one page, so give one");
        }
        Streams streams = context.streams();
        Path root = context.path(out);
        PackageOptions options = PackageOptions.builder()
                .capture(captureFlags.options())
                .fallbackUrl(fallbackUrl)
                .progress(streams::status)
                .build();
        int written = 0;
        try (Loader loader = new Loader(context, captureFlags, 1)) {
            for (String url : urls) {
                written += create(loader, url, root, options) ? 1 : 0;
            }
        }
        if (review && written > 0) {
            streams.result(SourcePackages.writeReview(root) + "\n");
        }
        return written == urls.size() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private boolean create(Loader loader, String url, Path root, PackageOptions options) {
        Streams streams = context.streams();
        try {
            SourcePackage made = loader.onWeb(web -> web.createPackage(url, root, options));
            int figures = made.images().size();
            streams.status("");
            streams.result(made.folder() + " (" + made.mode().label() + ", " + figures
                    + (figures == 1 ? " figure)\n" : " figures)\n"));
            return true;
        } catch (MdbException e) {
            streams.status("");
            if (e.kind() == Kind.NO_BROWSER || e.kind() == Kind.BAD_SETTING || e.kind() == Kind.CANCELLED) {
                throw e;
            }
            streams.note(Failure.describe(e));
            return false;
        }
    }
}
