package dev.mdb.scout;

import dev.mdb.cdp.CdpSession;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.files.SavedFiles;
import dev.mdb.scout.internal.text.Secrets;
import dev.mdb.scout.internal.text.Texts;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The newest downloads of a session. The browser saves each under its id, and it is named when it is whole. */
@SuppressWarnings("FutureReturnValueIgnored") // Listeners may not wait.
final class Downloads {
    private static final System.Logger LOG = System.getLogger(Downloads.class.getName());
    private static final int KEPT = 200;
    private static final long MAX_BYTES = 4L << 30;

    private final CdpSession browser;
    private final @Nullable Path folder;
    private final boolean attached;
    private final Map<String, BrowserDownload> downloads = new LinkedHashMap<>();
    private long count;

    Downloads(CdpSession browser, SessionSettings settings) {
        this.browser = browser;
        this.attached = settings.browser().attach();
        // The setting holds for a whole browser, and would take the user's own downloads too.
        this.folder = attached
                ? null
                : settings.downloadFolder().map(Path::toAbsolutePath).orElse(null);
    }

    void start(Predicate<String> isOurFrame) {
        browser.on("Browser.downloadWillBegin", event -> {
            if (!attached || isOurFrame.test(event.get("frameId").asString())) {
                begin(event);
            }
        });
        browser.on("Browser.downloadProgress", this::progress);
        Map<String, ?> behaviour = folder == null
                ? Map.of("behavior", attached ? "default" : "deny", "eventsEnabled", true)
                : Map.of("behavior", "allowAndName", "downloadPath", folder.toString(), "eventsEnabled", true);
        browser.call("Browser.setDownloadBehavior", behaviour, Page.TIMEOUT);
    }

    synchronized long count() {
        return count;
    }

    /** Those that have begun since there were this many. */
    synchronized List<BrowserDownload> after(long earlier) {
        return downloads.values().stream()
                .skip(Math.max(0, downloads.size() - (count - earlier)))
                .toList();
    }

    private synchronized void begin(CdpValue event) {
        count++;
        BrowserDownload.State state =
                folder == null && !attached ? BrowserDownload.State.REFUSED : BrowserDownload.State.RUNNING;
        String url = Secrets.maskUrl(Texts.cut(event.get("url").asString(), 2_000));
        downloads.put(
                event.get("guid").asString(),
                new BrowserDownload(event.get("suggestedFilename").asString(), url, state, 0, null));
        if (downloads.size() > KEPT) {
            downloads.remove(downloads.keySet().iterator().next());
        }
    }

    private synchronized void progress(CdpValue event) {
        String guid = event.get("guid").asString();
        BrowserDownload old = downloads.get(guid);
        if (old == null || old.state() != BrowserDownload.State.RUNNING) {
            return;
        }
        long size = (long) event.get("receivedBytes").asDouble();
        if (size > MAX_BYTES && !attached) {
            browser.send("Browser.cancelDownload", Map.of("guid", guid));
        }
        BrowserDownload.State state = switch (event.get("state").asString()) {
            case "completed" -> BrowserDownload.State.COMPLETE;
            case "canceled" -> BrowserDownload.State.FAILED;
            default -> BrowserDownload.State.RUNNING;
        };
        Path path = state == BrowserDownload.State.COMPLETE
                ? place(guid, old.name(), event.get("filePath").asString())
                : null;
        downloads.put(guid, new BrowserDownload(old.name(), old.url(), state, size, path));
    }

    private @Nullable Path place(String guid, String name, String reported) {
        try {
            if (folder == null) {
                return reported.isEmpty() ? null : Path.of(reported);
            }
            return SavedFiles.rename(folder.resolve(guid), name);
        } catch (IOException | InvalidPathException e) {
            LOG.log(System.Logger.Level.WARNING, "A download keeps the name that the browser gave it", e);
            return folder == null ? null : folder.resolve(guid);
        }
    }
}
