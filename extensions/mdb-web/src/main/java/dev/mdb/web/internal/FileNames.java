package dev.mdb.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes names that are safe on every file system out of what a server or a page says. */
public final class FileNames {
    // Leaves room for a number and an extension within the usual 255 bytes.
    private static final int MAX_BYTES = 180;
    // Format characters include the one that reverses text, which can disguise an extension.
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\\\/:*?\"<>|]+");
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.tar)?\\.[a-z0-9]{1,8}$");
    private static final int LONGEST_SLUG = 60;

    private FileNames() {}

    /** Returns one visible file name, or an empty string if nothing is left of the text. */
    public static String safe(String text) {
        String name = UNSAFE.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll("_")
                .replaceAll("^[-~. ]+|[. ]+$", "");
        if (!canBeNamed(name)) {
            name = name.replaceAll("[^ -~]+", "_");
        }
        String extension = extension(name);
        String stem = name.substring(0, name.length() - extension.length());
        int end = stem.offsetByCodePoints(0, Math.min(MAX_BYTES, stem.codePointCount(0, stem.length())));
        while (stem.substring(0, end).getBytes(UTF_8).length > MAX_BYTES) {
            end = stem.offsetByCodePoints(end, -1);
        }
        return (DEVICE.matcher(name).matches() ? "_" : "") + stem.substring(0, end) + extension;
    }

    /** The extension with its dot, or an empty string. */
    static String extension(String name) {
        Matcher extension = EXTENSION.matcher(name);
        return extension.find() ? extension.group() : "";
    }

    /** Gives the name itself for 0, and then {@code name-1.ext} and so on. */
    public static IntFunction<String> numbered(String name) {
        String extension = extension(name);
        return number ->
                number == 0 ? name : name.substring(0, name.length() - extension.length()) + "-" + number + extension;
    }

    /** Lower-case ASCII letters and digits between hyphens. */
    public static String slug(String text) {
        String slug = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceFirst("^-", "");
        slug = slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)).replaceFirst("-$", "");
        return slug.isEmpty() ? "page" : DEVICE.matcher(slug).matches() ? slug + "-page" : slug;
    }

    // In an ASCII locale, Java cannot name a file with other letters.
    private static boolean canBeNamed(String name) {
        try {
            return Path.of(name).getNameCount() == 1;
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
