package dev.mdb.scout;

import dev.mdb.Wall;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The state of a tab before something is done, from which its {@link Effect} is told. */
final class Baseline {
    private static final int MAX_REQUESTS = 1_000;

    final int lastRecord;

    private final Session session;
    private final Tab tab;
    private final List<Tab> tabs;
    private final long downloads;
    private final long messages;
    private final int navigations;
    private final Optional<View> view;

    Baseline(Tab tab) {
        this.session = tab.session;
        this.tab = tab;
        this.view = tab.dialog().isPresent() ? Optional.ofNullable(tab.beforeDialog) : View.of(tab);
        this.tabs = session.recordedTabs();
        this.lastRecord = session.store.lastId();
        this.downloads = session.downloads.count();
        this.messages = tab.console.count();
        this.navigations = tab.page.navigations.get();
    }

    List<Tab> openedTabs() {
        return session.recordedTabs().stream()
                .filter(other -> !tabs.contains(other))
                .toList();
    }

    List<BrowserDownload> downloads() {
        return session.downloads.after(downloads);
    }

    boolean hasNavigated() {
        return tab.page.navigations.get() != navigations;
    }

    /** What has happened since. The page is that of the given tab, which a step of a chain may have changed to. */
    Effect effect(Tab now, boolean settled) {
        List<String> opened = openedTabs().stream().map(Tab::id).toList();
        List<DataRecord> requests =
                session.store.after(lastRecord, id -> id.equals(tab.id()) || opened.contains(id)).stream()
                        .filter(request ->
                                request.type() != DataRecord.Type.EMBEDDED && request.type() != DataRecord.Type.GLOBAL)
                        .limit(MAX_REQUESTS)
                        .toList();
        Optional<View> after = View.of(now);
        now.refreshTitle();
        tab.beforeDialog = tab.dialog().isPresent() ? view.orElse(null) : null;
        Optional<Wall> wall = after.flatMap(View::wall);
        boolean comparable = view.isPresent() && after.isPresent();
        return new Effect(
                hasNavigated() || !now.equals(tab) ? now.url() : null,
                requests,
                Stream.concat(
                                tab.console.after(messages).stream(),
                                openedTabs().stream().flatMap(other -> other.console().stream()))
                        .filter(ConsoleMessage::isError)
                        .toList(),
                downloads(),
                opened,
                now.dialog().orElse(null),
                wall.equals(view.flatMap(View::wall)) ? null : wall.orElse(null),
                comparable ? after.get().markdownNotIn(view.get()) : List.of(),
                comparable ? view.get().markdownNotIn(after.get()) : List.of(),
                comparable && now.equals(tab) && !hasNavigated() ? after.get().otherTextNotIn(view.get()) : List.of(),
                settled);
    }
}
