package dev.mdb.scout;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@linkplain WatchPoints#add watch point} waits for. By default it ends after one hit. Immutable. */
public final class Trigger {
    /** A place in a script. */
    record Line(int number, int column, List<String> variables) {}

    /** The pattern, or the script. */
    final String subject;

    final @Nullable Line line;
    final String id;
    final int maxHits;

    private Trigger(String subject, @Nullable Line line, String id, int maxHits) {
        this.subject = Objects.requireNonNull(subject, "subject");
        this.line = line;
        this.id = Objects.requireNonNull(id, "id");
        this.maxHits = maxHits;
    }

    /** A response or message whose address matches: a part of it, a glob with {@code *}, or a {@code /regex/}. */
    public static Trigger onRequest(String pattern) {
        return new Trigger(pattern, null, "", 1);
    }

    /**
     * A line of a script. The variables are read before it runs, and the script then goes on.
     *
     * @param script as for {@link Scripts#read}
     * @param line from 1
     */
    public static Trigger onLine(String script, int line) {
        return new Trigger(script, new Line(line, 1, List.of()), "", 1);
    }

    /** Returns this trigger under a name. An empty one means {@code w1}, {@code w2} and so on. */
    public Trigger withId(String id) {
        return new Trigger(subject, line, id, maxHits);
    }

    /** Returns this trigger, ending after this many hits; 0 for never. */
    public Trigger withMaxHits(int maxHits) {
        return new Trigger(subject, line, id, maxHits);
    }

    /**
     * Returns this trigger at a column of its line, from 1, for minified code.
     *
     * @throws IllegalStateException if it is on a request
     */
    public Trigger withColumn(int column) {
        Line at = requireLine();
        return new Trigger(subject, new Line(at.number(), column, at.variables()), id, maxHits);
    }

    /**
     * Returns this trigger with the names or expressions to read. With none, they are the first 30 variables of the
     * function and its closures.
     *
     * @throws IllegalStateException if it is on a request
     */
    public Trigger withVariables(List<String> variables) {
        Line at = requireLine();
        return new Trigger(subject, new Line(at.number(), at.column(), List.copyOf(variables)), id, maxHits);
    }

    private Line requireLine() {
        if (line == null) {
            throw new IllegalStateException("a trigger on a request has no column or variables");
        }
        return line;
    }
}
