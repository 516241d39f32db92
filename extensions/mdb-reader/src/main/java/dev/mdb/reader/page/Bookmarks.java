package dev.mdb.reader.page;

import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSObject;
import com.dd.plist.NSString;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.PropertyListParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mdb.engine.Environment;
import dev.mdb.reader.system.Addresses;
import dev.mdb.reader.system.Program;
import dev.mdb.store.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** Reads Safari's and Chrome's bookmarks. It never writes them. */
final class Bookmarks {
    private static final Set<String> SAFARI_ROOTS = Set.of("BookmarksBar", "BookmarksMenu", "com.apple.ReadingList");
    private static final List<String> CHROME_FOLDERS =
            List.of("google-chrome", "chromium", "BraveSoftware/Brave-Browser", "microsoft-edge");
    private static final List<String> CHROME_FOLDERS_ON_WINDOWS =
            List.of("Google/Chrome", "Chromium", "BraveSoftware/Brave-Browser", "Microsoft/Edge");

    /** One bookmark; the names of its folders are joined with slashes. */
    record Bookmark(String folder, String title, String address, boolean onReadingList) {}

    private Bookmarks() {}

    /** @throws MdbException {@code BAD_SETTING} if there is a file of bookmarks that cannot be read */
    static List<Bookmark> of(Environment environment) {
        List<Bookmark> all = new ArrayList<>();
        if (environment.isMac()) {
            readSafari(environment.path("~/Library/Safari/Bookmarks.plist"), all);
        } else {
            chromeFiles(environment).forEach(file -> readChrome(file, all));
        }
        // Bookmarklets and the browser's own pages lead nowhere here.
        return all.stream()
                .filter(mark ->
                        Addresses.isWeb(mark.address()) || mark.address().startsWith("file:"))
                .distinct()
                .toList();
    }

    private static void readSafari(Path file, List<Bookmark> all) {
        try {
            addSafari(PropertyListParser.parse(Files.readAllBytes(file)), "", all);
        } catch (NoSuchFileException none) {
            // Safari has not been used.
        } catch (IOException e) {
            throw Program.failure("Safari's bookmarks cannot be read", "give your terminal Full Disk Access", e);
        } catch (PropertyListFormatException
                | ParseException
                | ParserConfigurationException
                | SAXException
                | RuntimeException e) {
            throw Program.failure(file + " is damaged", "open Safari, which writes it anew", e);
        }
    }

    private static void addSafari(@Nullable NSObject node, String folder, List<Bookmark> all) {
        if (!(node instanceof NSDictionary entry)) {
            return;
        }
        if (string(entry, "WebBookmarkType").equals("WebBookmarkTypeLeaf")) {
            String title = entry.get("URIDictionary") instanceof NSDictionary names ? string(names, "title") : "";
            all.add(new Bookmark(folder, title, string(entry, "URLString"), entry.containsKey("ReadingList")));
        } else if (entry.get("Children") instanceof NSArray children) {
            String title = string(entry, "Title");
            for (NSObject child : children.getArray()) {
                addSafari(child, SAFARI_ROOTS.contains(title) ? folder : joined(folder, title), all);
            }
        }
    }

    private static String string(NSDictionary entry, String key) {
        return entry.get(key) instanceof NSString text ? text.getContent() : "";
    }

    private static List<Path> chromeFiles(Environment environment) {
        Path settings = environment.pathVariable("XDG_CONFIG_HOME").orElseGet(() -> environment.path("~/.config"));
        Stream<Path> onWindows = environment.pathVariable("LOCALAPPDATA").stream()
                .flatMap(local -> CHROME_FOLDERS_ON_WINDOWS.stream().map(name -> local.resolve(name + "/User Data")));
        return Stream.concat(CHROME_FOLDERS.stream().map(settings::resolve), onWindows)
                .flatMap(browser -> Stream.ofNullable(browser.toFile().listFiles()))
                .flatMap(profiles -> Arrays.stream(profiles).sorted())
                // The bookmarks of a signed-in profile are in a file of their own.
                .flatMap(profile -> Stream.of("Bookmarks", "AccountBookmarks").map(profile.toPath()::resolve))
                .filter(Files::isRegularFile)
                .toList();
    }

    private static void readChrome(Path file, List<Bookmark> all) {
        try {
            JsonNode roots = new ObjectMapper()
                    .readTree(SavedText.decode(Files.readAllBytes(file)))
                    .path("roots");
            roots.forEach(root -> root.path("children").forEach(child -> addChrome(child, "", all)));
        } catch (IOException e) {
            throw Program.failure(file + " cannot be read", "open the browser, which writes it anew", e);
        }
    }

    private static void addChrome(JsonNode node, String folder, List<Bookmark> all) {
        String name = node.path("name").asText();
        if (node.has("url")) {
            all.add(new Bookmark(folder, name, node.path("url").asText(), false));
        }
        node.path("children").forEach(child -> addChrome(child, joined(folder, name), all));
    }

    private static String joined(String folder, String name) {
        return folder.isEmpty() || name.isEmpty() ? folder + name : folder + " / " + name;
    }
}
