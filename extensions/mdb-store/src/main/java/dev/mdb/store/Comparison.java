package dev.mdb.store;

import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Sets a freshly fetched page against a watch's last snapshot, and records the outcome. The store is locked. */
final class Comparison {
    private final GitStore git;
    private final WatchList list;
    private final Watch watch;
    private final String markdown;
    private final StoredPage page;
    private final Instant now = Instant.now();

    Comparison(GitStore git, WatchList list, Watch watch, String markdown) {
        this.git = git;
        this.list = list;
        this.watch = watch;
        this.markdown = markdown;
        this.page = StoredPage.parse(markdown);
    }

    ScanResult settle(Optional<Snapshot> stored) throws IOException {
        if (stored.isEmpty()) {
            return baseline("there was no snapshot");
        }
        Snapshot last = stored.get();
        if (!isComparable(last)) {
            return baseline("the last snapshot is from the extractor '" + last.extractor() + "', and this is '"
                    + page.field("extractor") + "'");
        }
        PageText text = text(page);
        PageText lastText = text(last.page());
        Optional<PageText> reported = olderReport(last).filter(older -> !text.readsAs(older));
        if (!text.readsAs(lastText)) {
            return changed(commit("changed"), text, reported.orElse(lastText));
        }
        if (reported.isPresent()) {
            return changed(last, text, reported.get());
        }
        record(last, false);
        return ScanResult.unchanged(watch, now);
    }

    /** A scan that was killed after its commit told no one, so the next one measures from the snapshot before. */
    private Optional<PageText> olderReport(Snapshot last) throws IOException {
        Optional<String> id = list.reportedSnapshot(watch.name()).filter(reported -> !reported.equals(last.id()));
        return id.isEmpty()
                ? Optional.empty()
                : git.history().find(id.get()).filter(this::isComparable).map(older -> text(older.page()));
    }

    private ScanResult baseline(String why) throws IOException {
        record(commit("new baseline"), false);
        return ScanResult.newBaseline(watch, now, why);
    }

    private ScanResult changed(Snapshot snapshot, PageText text, PageText old) throws IOException {
        GitHistory history = git.history();
        Optional<Revision> latest = history.latest(watch.name());
        String stat = latest.isEmpty() ? "" : history.stat(watch.name(), latest.get());
        ScanResult result = ScanResult.changed(watch, now, stat, text.changesFrom(old, ScanResult.SAMPLE_WIDTH));
        record(snapshot, true);
        return result;
    }

    private Snapshot commit(String what) throws IOException {
        return git.put(watch.name(), markdown, watch.name() + ": " + what + " (" + watch.url() + ")");
    }

    private void record(Snapshot snapshot, boolean changed) throws IOException {
        list.checked(watch.name(), now, snapshot, changed);
        list.write();
    }

    private boolean isComparable(Snapshot snapshot) {
        return snapshot.extractor().equals(page.field("extractor"));
    }

    private PageText text(StoredPage stored) {
        return new PageText(stored, watch.ignore());
    }
}
