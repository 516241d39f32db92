package dev.mdb.cli.flags;

import dev.mdb.ChunkOptions;
import dev.mdb.CompileOptions;
import dev.mdb.ImageStyle;
import dev.mdb.LinkStyle;
import dev.mdb.Scope;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags of every command that writes documents. */
public final class OutputFlags {
    // These two decide how a page is loaded as well.
    public static final String FRAGMENT = "--fragment";
    static final String DATA_IMAGES = "--data-images";

    enum Dump {
        BUNDLE,
        MANIFEST,
        BODY
    }

    public enum Format {
        MARKDOWN,
        TEXT,
        JSON,
        CHUNKS
    }

    @Option(names = "--raw", description = "Print front matter and body, in a terminal too.")
    public boolean raw;

    @Option(names = "--dump", paramLabel = "bundle|manifest|body", description = "Print one stage only.")
    @Nullable
    public Dump dump;

    @Option(names = "--format", paramLabel = "markdown|text|json|chunks", description = "The form (default: markdown).")
    @Nullable
    public Format format;

    @Option(
            names = "--chunk-size",
            paramLabel = "TOKENS",
            description = "The most in one of the chunks (default: 512).")
    @Nullable
    Integer chunkSize;

    @Option(
            names = "--scope",
            paramLabel = SelectionFlags.SCOPES,
            description = "How much of the page (default: page).")
    public Scope scope = CompileOptions.defaults().scope();

    @Mixin
    public SelectionFlags selection = new SelectionFlags();

    @Option(names = "--links", paramLabel = "inline|reference|none", description = "Links (default: inline).")
    public LinkStyle links = CompileOptions.defaults().links();

    @Option(names = "--images", paramLabel = "keep|alt|none", description = "Images (default: keep).")
    public ImageStyle images = CompileOptions.defaults().images();

    @Option(names = FRAGMENT, description = "Convert HTML as it stands, with no browser or front matter.")
    public boolean fragment;

    @Option(names = DATA_IMAGES, description = "Keep images whose bytes are in a data: address.")
    boolean dataImages;

    @Option(names = "--no-collapsed", description = "Leave out closed tabs, accordions and the like.")
    boolean noCollapsed;

    /** Settles what is written. Call it before any page is loaded, since it refuses flags that conflict. */
    public Output output(CommandSpec command, boolean toTerminal) {
        return new Output(
                dump == null ? whole(toTerminal) : stage(dump, command),
                selection
                        .options(scope)
                        .links(links)
                        .images(images)
                        .fragment(fragment)
                        .collapsed(!noCollapsed)
                        .dataImages(dataImages)
                        .build(),
                chunks(command));
    }

    private ChunkOptions chunks(CommandSpec command) {
        if (chunkSize == null) {
            return ChunkOptions.defaults();
        }
        if (format != Format.CHUNKS || chunkSize < 1) {
            throw new ParameterException(
                    command.commandLine(), "--chunk-size takes a positive number, and needs --format chunks");
        }
        return ChunkOptions.builder().maxSize(chunkSize).build();
    }

    private Output.Form whole(boolean toTerminal) {
        return switch (format == null ? Format.MARKDOWN : format) {
            case MARKDOWN -> (toTerminal || fragment) && !raw ? Output.Form.BODY : Output.Form.MARKDOWN;
            case TEXT -> Output.Form.TEXT;
            case JSON -> Output.Form.JSON;
            case CHUNKS -> Output.Form.CHUNKS;
        };
    }

    private Output.Form stage(Dump stage, CommandSpec command) {
        if (format == Format.CHUNKS || (format != null && (stage == Dump.BODY) == (format == Format.JSON))) {
            throw new ParameterException(command.commandLine(), "this --dump has no such --format, so drop one");
        }
        return switch (stage) {
            case BUNDLE -> Output.Form.BUNDLE;
            case MANIFEST -> Output.Form.MANIFEST;
            case BODY -> format == Format.TEXT ? Output.Form.TEXT : Output.Form.BODY;
        };
    }
}
