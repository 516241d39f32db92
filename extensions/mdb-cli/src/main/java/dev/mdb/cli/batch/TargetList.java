package dev.mdb.cli.batch;

import dev.mdb.MdbException;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.load.Inputs;
import dev.mdb.cli.load.Source;
import dev.mdb.store.SavedText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of {@code TARGET [BASE_URL]} that {@code mdb batch} takes. */
final class TargetList {
    /** @param origin what starts a message about this entry: its place in the list, or nothing for an argument */
    record Entry(String target, @Nullable String baseUrl, String origin) {}

    private static final Pattern QUOTED = Pattern.compile("(?:\"([^\"]*)\"|'([^']*)')(?:[\\s,;]+(.*))?");
    private static final Pattern TWO_CELLS = Pattern.compile("(?i)(.+?)[,;]\\s*([\"']?https?://.*|)");
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");

    private TargetList() {}

    /** Reads the named list, or standard input for {@code -}. A file is sought here first, then beside the list. */
    static List<Entry> read(String name, Context context) {
        String label = name.equals("-") ? "standard input" : name;
        String text = SavedText.decode(bytes(name, label, context));
        if (text.indexOf('\0') >= 0) {
            throw new Failure(label + ": this is not a text file; save the list as UTF-8, one target to a line");
        }
        Path folder = name.equals("-") ? null : context.path(name).getParent();
        UnaryOperator<String> located = typed -> {
            String besideList = folder + File.separator + typed;
            return folder != null && !isFile(typed, context) && isFile(besideList, context) ? besideList : typed;
        };
        return parse(text, label, typed -> isFile(located.apply(typed), context)).stream()
                .map(entry -> new Entry(located.apply(entry.target()), entry.baseUrl(), entry.origin()))
                .toList();
    }

    static List<Entry> parse(String text, String label, Predicate<String> isFile) {
        List<Entry> entries = new ArrayList<>();
        int number = 0;
        for (String whole : text.lines().toList()) {
            number++;
            String line = trim(whole);
            if (!line.isEmpty() && !line.startsWith("#")) {
                entries.add(entry(line, label + ":" + number + ": ", isFile));
            }
        }
        return entries;
    }

    private static Entry entry(String line, String origin, Predicate<String> isFile) {
        Matcher quoted = QUOTED.matcher(line);
        if (quoted.matches()) {
            String target = quoted.group(1) != null ? quoted.group(1) : quoted.group(2);
            return new Entry(target, baseUrl(quoted.group(3) == null ? "" : quoted.group(3)), origin);
        }
        int tab = line.indexOf('\t');
        if (tab >= 0) {
            Entry first = entry(trim(line.substring(0, tab)), origin, isFile);
            return first.baseUrl() != null ? first : new Entry(first.target(), baseUrl(line.substring(tab)), origin);
        }
        // As a spreadsheet saves it. Addresses hold commas too, so only a file's name ends at one.
        Matcher cells = TWO_CELLS.matcher(line);
        if (cells.matches() && isFile.test(trim(cells.group(1)))) {
            return new Entry(trim(cells.group(1)), baseUrl(cells.group(2)), origin);
        }
        // A file's name may hold spaces and "#", so the files that exist decide where it ends.
        for (int end = line.length(); end > 0; end = line.lastIndexOf(' ', end - 1)) {
            if (isFile.test(line.substring(0, end))) {
                return new Entry(line.substring(0, end), baseUrl(line.substring(end)), origin);
            }
        }
        String bare = trim(COMMENT.matcher(line).replaceFirst(""));
        int space = bare.lastIndexOf(' ');
        return space > 0 && Source.WEB_SCHEME.matcher(bare.substring(space + 1)).lookingAt()
                ? new Entry(trim(bare.substring(0, space)), bare.substring(space + 1), origin)
                : new Entry(bare, null, origin);
    }

    private static @Nullable String baseUrl(String rest) {
        String bare = trim(COMMENT.matcher(rest).replaceFirst("")).replaceFirst("^([\"'])(.*)\\1$", "$2");
        return bare.isEmpty() ? null : bare;
    }

    /** Also removes what pasting leaves behind unseen: no-break and zero-width spaces, and DOS's end mark. */
    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (start < end && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    private static boolean isFile(String typed, Context context) {
        try {
            return Files.isRegularFile(context.path(typed));
        } catch (MdbException notAFileName) {
            return false;
        }
    }

    private static byte[] bytes(String name, String label, Context context) {
        try {
            if (name.equals("-")) {
                return Inputs.bounded(context.streams().in(), label);
            }
            try (InputStream in = Files.newInputStream(context.path(name))) {
                return Inputs.bounded(in, label);
            }
        } catch (NoSuchFileException e) {
            throw Failure.noSuchFile(name);
        } catch (IOException e) {
            throw Failure.of(label, "cannot be read", e);
        }
    }
}
