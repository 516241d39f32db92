package dev.mdb.store;

import java.util.List;

/** A change in the visible text of a watched page, as a digest needs it. Immutable. */
public final class Change {
    private final Watch watch;
    private final Revision revision;
    private final List<String> lines;

    Change(Watch watch, Revision revision, List<String> lines) {
        this.watch = watch;
        this.revision = revision;
        this.lines = List.copyOf(lines);
    }

    /** The page that changed. */
    public Watch watch() {
        return watch;
    }

    /** The commit that recorded it. */
    public Revision revision() {
        return revision;
    }

    /** The whole lines of text that went ("-") or came ("+"). Those that differ only in what is ignored are left out. */
    public List<String> lines() {
        return lines;
    }

    @Override
    public String toString() {
        return "Change[" + revision + "]";
    }
}
