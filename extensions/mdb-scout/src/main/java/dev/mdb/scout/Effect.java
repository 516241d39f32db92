package dev.mdb.scout;

import dev.mdb.Wall;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What happened in the tab under control, and the tabs it opened, while an action ran and settled. Immutable. */
public final class Effect {
    private final @Nullable String navigatedTo;
    private final List<DataRecord> requests;
    private final List<ConsoleMessage> consoleErrors;
    private final List<BrowserDownload> downloads;
    private final List<String> openedTabs;
    private final @Nullable Dialog dialog;
    private final @Nullable Wall wall;
    private final List<String> addedLines;
    private final List<String> removedLines;
    private final List<String> otherText;
    private final boolean settled;

    Effect(
            @Nullable String navigatedTo,
            List<DataRecord> requests,
            List<ConsoleMessage> consoleErrors,
            List<BrowserDownload> downloads,
            List<String> openedTabs,
            @Nullable Dialog dialog,
            @Nullable Wall wall,
            List<String> addedLines,
            List<String> removedLines,
            List<String> otherText,
            boolean settled) {
        this.navigatedTo = navigatedTo;
        this.requests = List.copyOf(requests);
        this.consoleErrors = List.copyOf(consoleErrors);
        this.downloads = List.copyOf(downloads);
        this.openedTabs = List.copyOf(openedTabs);
        this.dialog = dialog;
        this.wall = wall;
        this.addedLines = List.copyOf(addedLines);
        this.removedLines = List.copyOf(removedLines);
        this.otherText = List.copyOf(otherText);
        this.settled = settled;
    }

    /** The new address, if a document was loaded or the address changed. */
    public Optional<String> navigatedTo() {
        return Optional.ofNullable(navigatedTo);
    }

    /** The requests and messages that began, oldest first. */
    public List<DataRecord> requests() {
        return requests;
    }

    /** The errors that were logged or thrown. */
    public List<ConsoleMessage> consoleErrors() {
        return consoleErrors;
    }

    /** The downloads that began. */
    public List<BrowserDownload> downloads() {
        return downloads;
    }

    /** The ids of the tabs that opened. */
    public List<String> openedTabs() {
        return openedTabs;
    }

    /** The dialog that is now open. */
    public Optional<Dialog> dialog() {
        return Optional.ofNullable(dialog);
    }

    /** The wall that has come up, such as a login. */
    public Optional<Wall> wall() {
        return Optional.ofNullable(wall);
    }

    /** The first 1,000 lines that the markdown of the page gained. */
    public List<String> addedLines() {
        return addedLines;
    }

    /** The first 1,000 lines that it lost. */
    public List<String> removedLines() {
        return removedLines;
    }

    /** The lines of text that appeared and that markdown leaves out, such as a popup's. */
    public List<String> otherText() {
        return otherText;
    }

    /** Whether the page came to rest in the time allowed. */
    public boolean settled() {
        return settled;
    }

    /** The first record of each endpoint for data that the tab had not used before. */
    public List<DataRecord> newEndpoints() {
        return requests.stream()
                .filter(request -> request.isFirst() && request.isData())
                .toList();
    }

    @Override
    public String toString() {
        return EffectText.of(this);
    }
}
