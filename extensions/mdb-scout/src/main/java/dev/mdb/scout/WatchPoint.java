package dev.mdb.scout;

/** A request pattern or a breakpoint that is being watched. Immutable. */
public final class WatchPoint {
    private final String id;
    private final String subject;
    private final int hits;
    private final int max;

    WatchPoint(String id, String subject, int hits, int max) {
        this.id = id;
        this.subject = subject;
        this.hits = hits;
        this.max = max;
    }

    /** Its name in its tab. */
    public String id() {
        return id;
    }

    /** The pattern, or the script and line. */
    public String subject() {
        return subject;
    }

    /** How often it has been hit. */
    public int hits() {
        return hits;
    }

    /** After how many hits it ends; 0 for never. */
    public int maxHits() {
        return max;
    }

    @Override
    public String toString() {
        return id + " " + subject + " (" + hits + (max == 0 ? "" : " of " + max) + " hits)";
    }
}
