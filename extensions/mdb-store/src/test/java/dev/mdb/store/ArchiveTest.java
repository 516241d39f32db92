package dev.mdb.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mdb.Document;
import dev.mdb.MdbException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path root;

    private Path folder;
    private Archive archive;

    @BeforeEach
    void open() {
        folder = root.resolve("archive");
        archive = Archive.at(folder, notes::add);
    }

    @AfterEach
    void close() {
        archive.close();
    }

    @Test
    void savesTheDocumentAsItIsUnderMdbrowsesName() throws IOException {
        Document page = Site.article("https://tides.example:8443/a?b", "../Spring \"Tides\"!", "High water.");
        ArchiveEntry entry = archive.save(page);
        assertThat(entry.name()).matches("\\d{8}-\\d{6}-tides-example-8443-spring-tides\\.md");
        assertThat(entry.path()).hasParent(folder).content(UTF_8).isEqualTo(page.markdown());
        assertThat(entry.title()).isEqualTo("../Spring \"Tides\"!");
        assertThat(entry.hash()).isEqualTo(page.hash());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                .isEqualTo("rwx------");
    }

    @Test
    void readingCreatesNothing() {
        assertThat(archive.search("tide", 10)).isEmpty();
        assertThat(archive.recent(10)).isEmpty();
        assertThat(folder).doesNotExist();
    }

    @Test
    void savesAtOneMomentNeverReplaceEachOther() {
        List<String> names = IntStream.range(0, 30)
                .parallel()
                .mapToObj(i -> save("Same", "Copy " + i).name())
                .toList();
        assertThat(names).doesNotHaveDuplicates();
        assertThat(archive.search("copy", 100))
                .extracting(SearchHit::snippet)
                .hasSize(30)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Call functools.lru_cache(maxsize) here | lru_cache       | true
            The LRU list is not a cache            | lru_cache       | false
            A spring tide comes                    | "spring tide"   | true
            The tide in spring                     | "spring tide"   | false
            A spring tide comes                    | "spring tide comes" | true
            A spring tide, and a tide comes        | "spring tide comes" | false
            The tide in spring                     | spring TIDE     | true
            The tide in spring                     | spring neap     | false
            Results are cached                     | cache           | true
            Results are cached                     | "cache"         | false
            Im Café an der Straße                  | cafe STRASSE    | true
            東京都の天気予報です                   | 天気            | true
            東京都の天気予報です                   | 雨              | false
            東京都の天気予報です                   | 都              | true
            京の東にある                           | 東京            | false
            スーパーコンピューターを使う           | ｺﾝﾋﾟｭｰﾀｰ        | true
            서울에서 만나요                        | 서울            | true
            使用Python编程                         | python 编程     | true
            ภาษาไทยง่าย                            | ไทย             | true
            Not title:x OR (y*                     | title:x OR (y*  | true
            An unclosed quote                      | "unclosed quote | true
            Anything                               | *?!             | false
            """)
    void findsWhatTheQuerySays(String text, String query, boolean found) {
        save("Page", "Something else comes first.", text);
        assertThat(archive.search(query, 10))
                .extracting(SearchHit::snippet)
                .isEqualTo(found ? List.of(text) : List.of());
    }

    @Test
    void ranksTitlesThenFrequencyThenLongerFormsAndTiesByAge() throws IOException {
        write("20200101-000000-old.md", "# Old\n\nOne tide in the bay.");
        write("20240101-000000-new.md", "# New\n\nOne tide in the bay.");
        write("often.md", "# Often\n\nTide on tide on tide.");
        write("title.md", "# Tide\n\nOne wave in the bay.");
        write("longer.md", "# Longer\n\nTides and tides and tides.");
        assertThat(titles("tide")).containsExactly("Tide", "Often", "New", "Old", "Longer");
        assertThat(archive.search("tide", 10)).extracting(hit -> -hit.score()).isSorted();
        assertThat(archive.search("tide", 2)).hasSize(2);
        assertThat(archive.search("tide", Integer.MAX_VALUE)).hasSize(5);
    }

    @Test
    void searchesTheTextOfLinksAndNotTheirAddresses() throws IOException {
        write("a.md", "See the [spring](https://hidden.example/a_(b)) **tide** table.");
        assertThat(archive.search("\"spring tide\"", 10))
                .extracting(SearchHit::snippet)
                .containsExactly("See the spring tide table.");
        assertThat(titles("hidden")).isEmpty();
    }

    @Test
    void aSnippetShowsAMatchFarIntoALongLine() {
        save("Long", "\uD83C\uDF0A".repeat(300) + " causeway " + "\uD83C\uDF0A".repeat(300));
        String snippet = archive.search("causeway", 1).get(0).snippet();
        assertThat(snippet).contains("causeway").hasSizeLessThanOrEqualTo(240);
        assertThat(UTF_8.newEncoder().canEncode(snippet)).isTrue();
    }

    @Test
    void theVeryNextSearchSeesEachEditByHand() throws IOException {
        Path file = write("note.md", "# Note\n\nword100");
        for (int i = 101; i < 115; i++) {
            assertThat(titles("word" + (i - 1))).containsExactly("Note");
            Files.writeString(file, "# Note\n\nword" + i);
            assertThat(titles("word" + (i - 1))).isEmpty();
        }
        Path moved =
                Files.move(file, Files.createDirectory(folder.resolve("sub")).resolve("Moved.MD"));
        assertThat(archive.search("word114", 10).get(0).entry().path()).isEqualTo(moved);
        Files.writeString(moved, "# Deep\n\nestuary");
        assertThat(titles("estuary")).containsExactly("Deep");
        write("other.md", "# Other\n\nestuary, and then a good many more words");
        Files.delete(moved);
        assertThat(archive.search("estuary", 1))
                .extracting(hit -> hit.entry().title())
                .containsExactly("Other");
    }

    @Test
    void anUntouchedArchiveIsNotIndexedAgain() throws IOException {
        Files.setLastModifiedTime(write("a.md", "tide"), FileTime.from(Instant.EPOCH));
        titles("tide");
        List<Path> before = indexFiles();
        archive.close();
        assertThat(titles("tide")).containsExactly("a.md");
        assertThat(indexFiles()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"segments", ".cfs", ".si", "all"})
    void aDamagedIndexIsBuiltAgain(String victim) throws IOException {
        Files.setLastModifiedTime(write("a.md", "tide"), FileTime.from(Instant.EPOCH));
        titles("tide");
        if (victim.equals("all")) {
            Disk.deleteTree(folder.resolve(".index"));
        } else {
            archive.close();
            Path file = indexFiles().stream()
                    .filter(path -> path.getFileName().toString().contains(victim))
                    .findFirst()
                    .orElseThrow();
            Files.writeString(file, "damaged");
        }
        assertThat(titles("tide")).containsExactly("a.md");
        assertThat(indexFiles()).isNotEmpty();
    }

    @Test
    void searchesInMemoryWhereNoIndexCanBeWritten() throws IOException {
        write("a.md", "tide");
        write(".index", "a file is in the way");
        assertThat(titles("tide")).containsExactly("a.md");
        write("b.md", "tide");
        assertThat(titles("tide")).hasSize(2);
        assertThat(notes).singleElement().asString().contains("in memory");
    }

    @Test
    void twoOpenArchivesShareOneIndex() {
        try (Archive other = Archive.at(folder)) {
            for (int i = 1; i <= 4; i++) {
                save("Page", "tide " + i);
                assertThat(other.search("tide", 10)).hasSize(i);
                assertThat(archive.search("tide", 10)).hasSize(i);
            }
        }
    }

    @Test
    void readsFilesAsEditorsSaveThem() throws IOException {
        String text = "---\ntitle: \"Caf\u00e9 \\\"Flut\\\"\"\nsource: \"https://a.example/\"\n---\n\nA cr\u00eape.\n";
        Files.createDirectories(folder);
        Files.write(folder.resolve("1.md"), text.getBytes(UTF_16));
        Files.write(folder.resolve("2.md"), text.getBytes(Charset.forName("windows-1252")));
        write("3.md", "\uFEFF" + text.replace("\n", "\r\n"));
        write("4.md", "\n" + text.replace("title: ", "Title : ").replace("\n", " \n\n"));
        write("5.md", text.replace("\"Caf\u00e9 \\\"Flut\\\"\"", "'Caf\u00e9 \"Flut\"'"));
        assertThat(archive.search("crepe", 10))
                .extracting(hit -> hit.entry().title() + hit.entry().source() + hit.snippet())
                .hasSize(5)
                .containsOnly("Caf\u00e9 \"Flut\"https://a.example/A cr\u00eape.");
    }

    @Test
    void aFileOverTheLimitIsLeftOutWithANote() throws IOException {
        try (RandomAccessFile huge =
                new RandomAccessFile(write("huge.md", "tide").toFile(), "rw")) {
            huge.setLength(Disk.MAX_BYTES + 1L);
        }
        write("small.md", "tide");
        assertThat(titles("tide")).containsExactly("small.md");
        assertThat(notes).singleElement().asString().contains("huge.md", "64 MiB");
    }

    @Test
    void findsEntriesOnlyInsideTheArchive() throws IOException {
        ArchiveEntry first = save("First", "One");
        ArchiveEntry second = save("Second", "Two");
        Path outside = Files.writeString(root.resolve("outside.md"), "secret");
        assertThat(archive.recent(5)).extracting(ArchiveEntry::title).containsExactly("Second", "First");
        assertThat(archive.find(first.name().replace(".md", "")).orElseThrow().path())
                .isEqualTo(first.path());
        assertThat(archive.find("a.example").orElseThrow().path()).isEqualTo(second.path());
        assertThat(archive.find("../outside.md")).isEmpty();
        assertThat(archive.find(outside.toString())).isEmpty();
    }

    @Test
    void aFileInPlaceOfTheFolderIsNamed() throws IOException {
        Files.writeString(folder, "");
        for (Runnable use : List.<Runnable>of(() -> save("A", "b"), () -> titles("b"), () -> archive.recent(1))) {
            assertThatThrownBy(use::run).isInstanceOf(MdbException.class).hasMessageStartingWith(folder.toString());
        }
    }

    private ArchiveEntry save(String title, String... paragraphs) {
        return archive.save(Site.article("https://a.example/", title, paragraphs));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(Files.createDirectories(folder).resolve(name), text);
    }

    private List<String> titles(String query) {
        return archive.search(query, 10).stream()
                .map(hit -> hit.entry().title())
                .toList();
    }

    private List<Path> indexFiles() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(".index/lucene"))) {
            return files.sorted().toList();
        }
    }
}
