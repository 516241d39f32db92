package dev.mdb.web.internal.crawl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.compiler.render.MarkdownRenderer;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.DocumentTree;
import dev.mdb.tree.HeadingBlock;
import dev.mdb.tree.InlineLink;
import dev.mdb.tree.ListBlock;
import dev.mdb.tree.ListItem;
import dev.mdb.tree.Paragraph;
import dev.mdb.tree.Quote;
import dev.mdb.tree.Text;
import dev.mdb.web.internal.Failures;
import dev.mdb.web.internal.FileNames;
import dev.mdb.web.internal.TextFiles;
import dev.mdb.web.internal.Urls;
import dev.mdb.web.internal.packaging.PackageFiles;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/**
 * The folder of a crawl: its pages, its index, and the journal from which a later run goes on. Not thread-safe.
 *
 * <p>The journal has a line that names the crawl, then one for each {@link KnownPage}, of which the last for a key counts. A
 * line is added once its file is in place, so a kill costs at most the pages that were under way.
 */
final class CrawlFolder implements CrawlOutput, AutoCloseable {
    private static final String JOURNAL = ".mdb-crawl";
    private static final String INDEX = "llms.txt";
    private static final Pattern HASH = Pattern.compile("hash: \"([0-9a-f]{16})\"");
    private static final int MAX_FOLDERS = 12;

    private final Path folder;
    private final FileChannel journal;
    private final Map<String, KnownPage> earlier = new LinkedHashMap<>();
    private final Map<String, String> keysByFile = new HashMap<>();

    private CrawlFolder(Path folder, FileChannel journal) {
        this.folder = folder;
        this.journal = journal;
    }

    /** @param identity one line that says which crawl this is */
    static CrawlFolder open(Path folder, String identity) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path file = folder.resolve(JOURNAL);
            if (!Files.exists(file)
                    && PackageFiles.entries(folder).stream()
                            .anyMatch(entry -> !PackageFiles.name(entry).startsWith("."))) {
                throw refusal(folder, "this folder holds files that are not a crawl's", "give a new or empty one");
            }
            CrawlFolder opened = new CrawlFolder(
                    folder,
                    FileChannel.open(
                            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE));
            try {
                opened.resume(identity);
                return opened;
            } catch (IOException | RuntimeException e) {
                opened.close();
                throw e;
            }
        } catch (IOException e) {
            throw Failures.file(folder, "this cannot be the folder of a crawl", e);
        }
    }

    private void resume(String identity) throws IOException {
        if (!lock()) {
            throw refusal(folder, "another crawl is writing to this folder", "wait for it, or give another");
        }
        // Through the channel that holds the lock: closing any other would release it.
        String text = new String(Channels.newInputStream(journal).readAllBytes(), ISO_8859_1);
        int whole = text.lastIndexOf('\n') + 1;
        List<String> lines = new String(text.substring(0, whole).getBytes(ISO_8859_1), UTF_8)
                .lines()
                .toList();
        if (lines.size() > 1 && !lines.get(0).equals(identity)) {
            throw refusal(
                    folder,
                    "this folder holds a crawl of another address, or with other options",
                    "repeat that command, or give another folder");
        }
        journal.truncate(lines.size() > 1 ? whole : 0);
        if (lines.size() <= 1) {
            append(identity);
        }
        lines.stream().skip(1).forEach(this::remember);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path left : all.filter(path -> PackageFiles.name(path).matches("\\.mdb-.*\\.tmp"))
                    .toList()) {
                Files.deleteIfExists(left);
            }
        }
    }

    private boolean lock() throws IOException {
        try {
            return journal.tryLock() != null;
        } catch (OverlappingFileLockException inThisProcess) {
            return false;
        }
    }

    /** A line that is damaged, or whose file is gone, only means that its page is loaded again. */
    private void remember(String line) {
        String key = KnownPage.keyOf(line);
        KnownPage page =
                KnownPage.parse(line).filter(known -> isInside(known.file())).orElse(null);
        if (page == null) {
            earlier.remove(key);
        } else {
            earlier.put(
                    key,
                    page.version().hash().isEmpty()
                            ? page.at(new KnownPage.Version(hashIn(page.file()), "", ""))
                            : page);
            keysByFile.put(page.file().toLowerCase(Locale.ROOT), Site.key(page.url()));
        }
    }

    /** A refresh deletes files by the journal's word, so that must not lead out of the folder. */
    private boolean isInside(String file) {
        try {
            Path path = folder.resolve(file);
            return file.endsWith(".md")
                    && Files.isRegularFile(path)
                    && path.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    /** The journal of release 0.1.0 has no hashes, but each file's front matter does. */
    private String hashIn(String file) {
        try (Stream<String> lines = Files.lines(folder.resolve(file), ISO_8859_1)) {
            return lines.skip(1)
                    .takeWhile(line -> !line.equals("---"))
                    .map(HASH::matcher)
                    .filter(Matcher::matches)
                    .map(hash -> hash.group(1))
                    .findFirst()
                    .orElse("");
        } catch (IOException e) {
            throw Failures.file(folder.resolve(file), "cannot be read", e);
        }
    }

    @Override
    public Map<String, KnownPage> earlier() {
        return earlier;
    }

    @Override
    public KnownPage put(String key, KnownPage page, Document document) {
        KnownPage filed = page.in(fileFor(page.url()));
        TextFiles.replace(folder.resolve(filed.file()), document.markdown());
        update(key, filed);
        return filed;
    }

    @Override
    public void update(String key, KnownPage page) {
        note(page.line(key));
    }

    @Override
    public void remove(String key, KnownPage page, boolean withFile) {
        try {
            if (withFile) {
                Files.deleteIfExists(folder.resolve(page.file()));
            }
        } catch (IOException e) {
            throw Failures.file(folder.resolve(page.file()), "cannot be removed", e);
        }
        note(key + "\tgone");
    }

    private void note(String line) {
        try {
            append(line);
        } catch (IOException e) {
            throw Failures.file(folder.resolve(JOURNAL), "cannot be written", e);
        }
    }

    private void append(String line) throws IOException {
        Channels.newOutputStream(journal).write((line + "\n").getBytes(UTF_8));
    }

    /** Mirrors the path. A query, or a name that another page has in any letter case, adds a tag made from the address. */
    private String fileFor(HttpUrl url) {
        List<String> parts = new ArrayList<>();
        url.pathSegments().stream()
                .limit(Math.min(url.pathSize() - 1, MAX_FOLDERS))
                // A folder must not take the name of a page's file, or of the index.
                .map(part -> FileNames.safe(part).replaceFirst("(?i)\\.(md|txt)$", "_$1"))
                .filter(part -> !part.isEmpty())
                .forEach(parts::add);
        String name = FileNames.safe(Urls.fileName(url).replaceFirst("(?i)\\.(x?html?|md)$", ""));
        parts.add(name.isEmpty() ? "index" : name);
        String key = Site.key(url);
        String stem = String.join("/", parts);
        String file = stem + ".md";
        if (url.querySize() > 0
                || !keysByFile.getOrDefault(file.toLowerCase(Locale.ROOT), key).equals(key)) {
            file = stem + "-"
                    + UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString().substring(0, 8) + ".md";
        }
        keysByFile.put(file.toLowerCase(Locale.ROOT), key);
        return file;
    }

    /** Writes {@code llms.txt}: the site's title and summary, then its pages under a heading for each top folder. */
    @Override
    public Optional<Path> finish(Collection<KnownPage> listed) {
        KnownPage home = listed.iterator().next();
        List<BlockNode> blocks = new ArrayList<>();
        blocks.add(HeadingBlock.of(
                1, List.of(Text.of(home.title().isEmpty() ? home.url().host() : home.title()))));
        blocks.add(Quote.of(List.of(
                Paragraph.of(home.description().isEmpty() ? "The pages of " + home.url() : home.description()))));
        Map<String, List<KnownPage>> sections = new TreeMap<>();
        for (KnownPage entry : listed) {
            String section = entry.file().substring(0, Math.max(0, entry.file().indexOf('/')));
            sections.computeIfAbsent(section, key -> new ArrayList<>()).add(entry);
        }
        sections.forEach((section, entries) -> {
            blocks.add(HeadingBlock.of(2, List.of(Text.of(section.isEmpty() ? "Pages" : section))));
            blocks.add(
                    ListBlock.of(false, entries.stream().map(CrawlFolder::item).toList()));
        });
        TextFiles.replace(folder.resolve(INDEX), MarkdownRenderer.create().render(DocumentTree.of(blocks)) + "\n");
        return Optional.of(folder.resolve(INDEX));
    }

    private static ListItem item(KnownPage page) {
        InlineLink link = InlineLink.of(
                URLEncoder.encode(page.file(), UTF_8).replace("%2F", "/").replace("+", "%20"),
                List.of(Text.of(page.title().isEmpty() ? page.file() : page.title())));
        return ListItem.of(List.of(Paragraph.of(
                page.description().isEmpty() ? List.of(link) : List.of(link, Text.of(": " + page.description())))));
    }

    private static MdbException refusal(Path folder, String problem, String remedy) {
        return new MdbException(Kind.BAD_SETTING, folder.toString(), problem, remedy);
    }

    @Override
    public void close() {
        try {
            journal.close();
        } catch (IOException e) {
            throw Failures.file(folder.resolve(JOURNAL), "cannot be closed", e);
        }
    }
}
