package dev.mdb.reader.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.NSObject;
import dev.mdb.reader.Desk;
import dev.mdb.reader.text.Item;
import dev.mdb.store.WatchRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartPageTest {
    @TempDir
    Path home;

    private static Map<String, Object> leaf(String title, String url) {
        return new HashMap<>(Map.of(
                "WebBookmarkType", "WebBookmarkTypeLeaf", "URLString", url, "URIDictionary", Map.of("title", title)));
    }

    private static Map<String, Object> folder(String title, Object... children) {
        return Map.of("Title", title, "Children", children);
    }

    @Test
    void aMacShowsSafarisBookmarksAndReadingListAndAddsToIt() throws IOException {
        Map<String, Object> unread = leaf("Long read", "https://read.example/");
        unread.put("ReadingList", Map.of("PreviewText", ""));
        Map<String, Object> root = folder(
                "",
                folder("BookmarksBar", folder("Sea", folder("Tides", leaf("Tables", "https://t.example/a_(b)")))),
                folder("BookmarksMenu", leaf("", "https://bare.example/"), leaf("Trick", "javascript:go()")),
                folder("com.apple.ReadingList", unread));
        Files.write(
                Files.createDirectories(home.resolve("Library/Safari")).resolve("Bookmarks.plist"),
                BinaryPropertyListWriter.writeToArray(NSObject.fromJavaObject((Object) root)));
        Desk.install(home, "osascript", "");
        try (Desk desk = new Desk(Desk.user(home).onSystem("Mac OS X"))) {
            Page bookmarks = desk.browsing.to(StartPage.BOOKMARKS).load();
            assertThat(bookmarks.markdown()).contains("## Sea / Tides").doesNotContain("Long read", "BookmarksBar");
            assertThat(bookmarks.prose().items())
                    .extracting(Item::link)
                    .containsExactly("https://bare.example/", "https://t.example/a_(b)");
            assertThat(desk.open(StartPage.READING_LIST).screen())
                    .contains("Long read")
                    .doesNotContain("Tables");
            assertThat(desk.browsing.to(StartPage.START).load().markdown()).contains("Long read", "Tables");

            assertThat(desk.show("Text").press("B").status()).startsWith("Added");
            assertThat(home.resolve("osascript.args")).hasContent("-\n" + Desk.SITE + "/\nPage");
            assertThat(home.resolve("osascript.in")).content().contains("add reading list item");
        }
    }

    @Test
    void elsewhereItShowsChromesBookmarksTheArchiveAndWatches() throws IOException {
        Path file = Files.createDirectories(home.resolve(".config/chromium/Default"))
                .resolve("Bookmarks");
        Files.writeString(file, """
                \ufeff{"roots": {"bookmark_bar": {"name": "Bar", "children": [{"name": "Work", "children": [
                  {"name": "*Not* [markup](x)", "url": "https://w.example/?a&copy;"}]}]}}}""");
        try (Desk desk = new Desk(Desk.user(home))) {
            desk.resize(100, 40);
            assertThat(desk.open(Desk.SITE + "/kept").press("s").status()).startsWith("Saved ~/");
            desk.engine.watches().add(WatchRequest.of(Desk.SITE + "/prices").withName("prices"));

            assertThat(desk.open(StartPage.START).screen())
                    .containsSubsequence("*Not* [markup](x)", "archived", "Another page", "Watches", "prices");
            assertThat(desk.press("Tab").status()).contains("https://w.example/?a&copy;");
            int loads = desk.requests.size();
            assertThat(desk.press("Tab", "Enter").screen())
                    .contains("/kept", "(archived)")
                    .doesNotContain("hash:");
            assertThat(desk.requests).hasSize(loads);

            Files.writeString(file, "{\"roots\": ");
            assertThat(desk.press("H", "r").screen()).contains("Bookmarks cannot", "prices");
        }
    }
}
