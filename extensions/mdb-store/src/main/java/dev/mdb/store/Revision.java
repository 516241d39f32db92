package dev.mdb.store;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** One commit in a watched page's history. Immutable. */
public final class Revision {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final String id;
    private final Instant time;
    private final String subject;

    Revision(String id, Instant time, String subject) {
        this.id = id;
        this.time = time;
        this.subject = subject;
    }

    /** The commit's full id. */
    public String id() {
        return id;
    }

    /** When it was made. */
    public Instant time() {
        return time;
    }

    /** The first line of its message. */
    public String subject() {
        return subject;
    }

    /** A line for a log: the short id, the local time and the subject. */
    @Override
    public String toString() {
        return id.substring(0, 7) + "  " + TIME.format(time.atZone(ZoneId.systemDefault())) + "  " + subject;
    }
}
