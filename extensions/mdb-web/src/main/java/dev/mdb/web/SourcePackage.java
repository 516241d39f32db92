package dev.mdb.web;

import java.nio.file.Path;
import java.util.List;

/** A source package that was written. Immutable. */
public final class SourcePackage {
    /** How the page was captured. Later releases may add constants. */
    public enum Mode {
        /** The page itself, to its end. */
        RENDERED("rendered capture"),
        /** The page itself, which was not done at the deadline. */
        PARTIAL("rendered partial"),
        /** The {@linkplain PackageOptions#fallbackUrl() fallback}, since the page could not be read. */
        FALLBACK("official-source fallback");

        private final String label;

        Mode(String label) {
            this.label = label;
        }

        /** The words in {@code source.md}. */
        public String label() {
            return label;
        }
    }

    private final Path folder;
    private final String title;
    private final Mode mode;
    private final List<Path> images;
    private final List<String> rejected;

    SourcePackage(Path folder, String title, Mode mode, List<Path> images, List<String> rejected) {
        this.folder = folder;
        this.title = title;
        this.mode = mode;
        this.images = List.copyOf(images);
        this.rejected = List.copyOf(rejected);
    }

    /** The folder that holds {@code source.md} and {@code images}. */
    public Path folder() {
        return folder;
    }

    /** The page's title. */
    public String title() {
        return title;
    }

    /** How the page was captured. */
    public Mode mode() {
        return mode;
    }

    /** The figures, in the order of the text. */
    public List<Path> images() {
        return images;
    }

    /** The images that were left out, each with its address and the reason. */
    public List<String> rejected() {
        return rejected;
    }

    @Override
    public String toString() {
        return "SourcePackage[folder=" + folder + ", title=" + title + ", mode=" + mode + "]";
    }
}
