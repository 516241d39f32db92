package dev.mdb.web;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.web.internal.TextFiles;
import dev.mdb.web.internal.Texts;
import dev.mdb.web.internal.packaging.PackageCheck;
import dev.mdb.web.internal.packaging.PackageFiles;
import dev.mdb.web.internal.packaging.Review;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Checks and shows the source packages in a folder. It needs no network. */
public final class SourcePackages {
    private SourcePackages() {}

    /**
     * Returns the packages under a root, by name. A root that is itself a package gives just that.
     *
     * @throws MdbException {@code STORAGE} if the root cannot be listed
     */
    public static List<Path> under(Path root) {
        return Files.exists(root.resolve(PackageFiles.SOURCE), LinkOption.NOFOLLOW_LINKS)
                ? List.of(root)
                : PackageFiles.entries(root).stream()
                        .filter(entry -> Files.isDirectory(entry)
                                && !PackageFiles.name(entry).startsWith("."))
                        .toList();
    }

    /** Returns what is wrong with the packages under a root, a line for each fault; none means that all are valid. */
    public static List<String> validate(Path root) {
        List<Path> packages = under(root);
        if (packages.isEmpty()) {
            return List.of(root + ": there is no package in this folder");
        }
        return packages.stream()
                .flatMap(folder -> PackageCheck.faults(folder).stream()
                        .map(fault -> PackageFiles.name(folder) + ": " + Texts.oneLine(fault)))
                .toList();
    }

    /** Writes {@code review.html} under the root, which shows each package with its faults, and returns its path. */
    public static Path writeReview(Path root) {
        if (Files.exists(root.resolve(PackageFiles.SOURCE))) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    root.toString(),
                    "this is one package, which may hold no review",
                    "give the folder above it");
        }
        Path file = root.resolve(PackageFiles.REVIEW);
        TextFiles.replace(file, Review.of(under(root)));
        return file;
    }
}
