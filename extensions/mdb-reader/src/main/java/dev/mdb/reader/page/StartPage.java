package dev.mdb.reader.page;

import static dev.mdb.reader.page.Nodes.code;
import static dev.mdb.reader.page.Nodes.line;
import static dev.mdb.reader.page.Nodes.link;
import static dev.mdb.reader.page.Nodes.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.engine.Engine;
import dev.mdb.engine.Environment;
import dev.mdb.reader.page.Bookmarks.Bookmark;
import dev.mdb.reader.system.Addresses;
import dev.mdb.reader.system.Desktop;
import dev.mdb.reader.system.Program;
import dev.mdb.store.Archive;
import dev.mdb.store.ArchiveEntry;
import dev.mdb.tree.BlockNode;
import dev.mdb.tree.Paragraph;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The pages made from what the user has kept: bookmarks, the reading list, the archive and watches. */
public final class StartPage {
    /** How their addresses start, on every system. */
    public static final String SCHEME = "safari:";

    /** A little of everything. */
    public static final String START = SCHEME + "start";

    /** All bookmarks, by folder. */
    public static final String BOOKMARKS = SCHEME + "bookmarks";

    /** Safari's reading list or, where there is no Safari, the archive. */
    public static final String READING_LIST = SCHEME + "reading";

    /** What precedes the name of an archived file in a link. */
    static final String ARCHIVED = "archive:";

    private static final int FEW = 12;
    private static final int MANY = 1000;

    private final Engine engine;
    private final Environment environment;
    private final List<BlockNode> blocks = new ArrayList<>();

    private StartPage(Engine engine) {
        this.engine = engine;
        this.environment = engine.environment();
    }

    /** Whether this is meant as the address of one of these pages. */
    static boolean isAddress(String address) {
        return address.startsWith(SCHEME);
    }

    static Page load(String address, Engine engine) {
        StartPage page = new StartPage(engine);
        String title = switch (address) {
            case START, SCHEME -> page.start();
            case BOOKMARKS -> page.bookmarks();
            case READING_LIST -> page.readingList();
            default ->
                throw new MdbException(
                        MdbException.Kind.BAD_TARGET,
                        address,
                        "there is no such page",
                        "use " + START + ", " + BOOKMARKS + " or " + READING_LIST);
        };
        return Page.written(
                title,
                address,
                page.blocks.isEmpty() ? List.of(Paragraph.of("There is nothing here yet.")) : page.blocks);
    }

    static Page archived(String address, Environment environment) {
        String name = URLDecoder.decode(address.substring(ARCHIVED.length()), UTF_8);
        try (Archive archive = Archive.at(environment.archiveFolder())) {
            ArchiveEntry entry = archive.find(name)
                    .orElseThrow(() -> Program.failure(name + " has left the archive", "reload the start page", null));
            String body = archive.read(entry).replaceFirst("(?s)\\A\\s*---\\h*\n.*?\n---\\h*\n", "");
            return Page.of(entry.title() + " (archived)", entry.source(), body);
        }
    }

    private String start() {
        blocks.add(line(
                text("Press "),
                code(":"),
                text(" and type an address, or words to search for. "),
                code("Tab"),
                text(" moves to a link, "),
                code("Enter"),
                text(" follows it, and "),
                code("?"),
                text(" lists the keys.")));
        if (environment.isMac()) {
            new Desktop(environment)
                    .homePage()
                    .ifPresent(home -> section("Home", () -> List.of(line(link(home, home)))));
            section("Reading list", () -> few(links(marks(true)), READING_LIST));
        }
        section("Bookmarks", () -> few(links(marks(false)), BOOKMARKS));
        section("Recently archived", () -> environment.isMac() ? archive(FEW) : few(archive(FEW + 1), READING_LIST));
        section("Watches", this::watches);
        return "mdb";
    }

    private String bookmarks() {
        Map<String, List<Bookmark>> folders = new LinkedHashMap<>(Map.of("", new ArrayList<>()));
        marks(false)
                .forEach(mark -> folders.computeIfAbsent(mark.folder(), name -> new ArrayList<>())
                        .add(mark));
        folders.forEach((folder, marks) -> section(folder, () -> links(marks)));
        return "Bookmarks";
    }

    private String readingList() {
        section("", () -> environment.isMac() ? links(marks(true)) : archive(MANY));
        return environment.isMac() ? "Reading list" : "Archive";
    }

    /** A source that cannot be read says why in its place, and spoils no other. */
    private void section(String title, Supplier<List<Paragraph>> entries) {
        BlockNode body;
        try {
            body = Nodes.list(entries.get());
        } catch (MdbException e) {
            body = Nodes.notice(Advice.line(e));
        }
        if (!body.children().isEmpty()) {
            blocks.addAll(title.isEmpty() ? List.of(body) : List.of(Nodes.heading(2, title), body));
        }
    }

    private List<Bookmark> marks(boolean onReadingList) {
        return Bookmarks.of(environment).stream()
                .filter(mark -> mark.onReadingList() == onReadingList)
                .toList();
    }

    private static List<Paragraph> links(List<Bookmark> marks) {
        return marks.stream()
                .map(mark -> entry(mark.title(), mark.address(), Addresses.host(mark.address())))
                .toList();
    }

    private List<Paragraph> archive(int limit) {
        try (Archive archive = Archive.at(environment.archiveFolder())) {
            return archive.recent(limit).stream()
                    .map(saved -> entry(
                            saved.title(),
                            ARCHIVED + URLEncoder.encode(saved.name(), UTF_8),
                            saved.retrieved().replaceFirst("T.*", "")))
                    .toList();
        }
    }

    private List<Paragraph> watches() {
        if (!Files.isDirectory(environment.watchFolder())) {
            return List.of();
        }
        return engine.watches().list().stream()
                .map(watch -> entry(
                        watch.name(),
                        watch.url(),
                        watch.lastChanged()
                                .map(time -> "changed " + LocalDate.ofInstant(time, ZoneId.systemDefault()))
                                .orElse("")))
                .toList();
    }

    private static Paragraph entry(String title, String address, String detail) {
        return detail.isBlank() ? line(link(title, address)) : line(link(title, address), text(" · " + detail));
    }

    private static List<Paragraph> few(List<Paragraph> all, String rest) {
        return all.size() <= FEW
                ? all
                : Stream.concat(all.stream().limit(FEW), Stream.of(line(link("More…", rest))))
                        .toList();
    }
}
