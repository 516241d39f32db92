package dev.mdb.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Target;
import dev.mdb.cli.load.Source;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Names a batch's files, without their extension. Names are safe on every file system, and unique even where case is
 * ignored. Pages whose names collide all get a tag made from their source, so the list's order does not matter.
 */
public final class OutputNames {
    // Leaves room for a tag and an extension within the usual 255 bytes.
    private static final int MAX_BYTES = 200;
    private static final Pattern EXTENSION =
            Pattern.compile("(?i)(?<=.)((\\.bundle\\.json|\\.bundle|\\.json)(\\.gz)?|\\.[a-z]\\w{0,5})$");
    private static final Pattern UNSAFE_IN_FILE = Pattern.compile("[\\p{Cc}\\\\/:*?\"<>|]+|^\\.+");
    private static final Pattern UNSAFE_IN_URL = Pattern.compile("[^\\p{L}\\p{M}\\p{N}._]+");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private final Map<UUID, Integer> uses = new HashMap<>();

    /** Goes on to name the pages of archives, beside these names that are in use. Not thread-safe. */
    public OutputNames(List<String> taken) {
        taken.forEach(this::countUse);
    }

    /** An archive is not known ahead, so here the first page keeps a name and later ones get a number. */
    public String next(String address) {
        String name = plain(slug(address), hasQuery(address), () -> tag(" " + address));
        while (true) {
            int use = countUse(name);
            if (use == 1) {
                return name;
            }
            if (uses.putIfAbsent(digest(name + "-" + use), 1) == null) {
                return name + "-" + use;
            }
        }
    }

    private int countUse(String name) {
        return uses.merge(digest(name), 1, Integer::sum);
    }

    /** A digest takes less room than most names. */
    private static UUID digest(String name) {
        return UUID.nameUUIDFromBytes(key(name).getBytes(UTF_8));
    }

    /** Returns a name for each source, in order. */
    public static List<String> of(List<Source> sources, Path workingFolder) {
        List<String> plain =
                sources.stream().map(source -> plain(source, workingFolder)).toList();
        Map<String, Integer> uses = new HashMap<>();
        plain.forEach(name -> uses.merge(key(name), 1, Integer::sum));
        Set<String> taken = new HashSet<>(uses.keySet());
        List<String> names = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            String name = plain.get(i);
            if (uses.getOrDefault(key(name), 0) > 1) {
                String tagged = name + tag(sources.get(i), workingFolder);
                name = tagged;
                for (int n = 2; !taken.add(key(name)); n++) {
                    name = tagged + "-" + n;
                }
            }
            names.add(name);
        }
        return names;
    }

    private static String plain(Source source, Path workingFolder) {
        String name;
        boolean lossy = false;
        if (source instanceof Source.Page page && source.file().isEmpty()) {
            String address = page.target().toString();
            name = slug(address);
            lossy = hasQuery(address);
        } else {
            String file =
                    source.file().map(Path::getFileName).map(Path::toString).orElse("stdin");
            name = UNSAFE_IN_FILE
                    .matcher(EXTENSION.matcher(file).replaceFirst(""))
                    .replaceAll("_");
        }
        return plain(name, lossy, () -> tag(source, workingFolder));
    }

    private static String plain(String wanted, boolean lossy, Supplier<String> tag) {
        String name = wanted.isEmpty() || WINDOWS_DEVICE.matcher(wanted).matches() ? "_" + wanted : wanted;
        String fitted = fit(name);
        return lossy || !fitted.equals(name) ? fitted + tag.get() : name;
    }

    private static boolean hasQuery(String address) {
        return address.contains("?") || address.contains("#");
    }

    private static String slug(String address) {
        String path = address.replaceFirst("^https?://", "").replaceFirst("(?s)[?#].*", "");
        try {
            path = URLDecoder.decode(path, UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            path = path.replace('%', '-');
        }
        return UNSAFE_IN_URL
                .matcher(path.replaceFirst("(?i)\\.x?html?$", ""))
                .replaceAll("-")
                .replaceAll("^[-.]+|[-.]+$", "");
    }

    private static String fit(String name) {
        int end = Math.min(name.length(), MAX_BYTES);
        while (name.substring(0, end).getBytes(UTF_8).length > MAX_BYTES
                || Character.isHighSurrogate(name.charAt(end - 1))) {
            end--;
        }
        return name.substring(0, end);
    }

    /** Paths count from the working folder, so that a project gives the same names wherever it is kept. */
    private static String tag(Source source, Path workingFolder) {
        String identity = source.file()
                .map(file -> file.startsWith(workingFolder) ? workingFolder.relativize(file) : file)
                .map(Path::toString)
                .orElse("");
        if (source instanceof Source.Page page && !page.target().url().startsWith("file:")) {
            identity += " " + Target.url(page.target().url());
        }
        return tag(identity);
    }

    private static String tag(String identity) {
        return "-" + UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().substring(0, 8);
    }

    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
