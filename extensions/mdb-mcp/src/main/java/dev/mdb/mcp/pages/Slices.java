package dev.mdb.mcp.pages;

import dev.mdb.CaptureOptions;
import dev.mdb.CompileOptions;
import dev.mdb.Scope;
import dev.mdb.mcp.excerpt.Text;
import dev.mdb.mcp.tool.ToolError;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Sees to it that the slices of one reading come from one capture. A text that was cut is held for a while, since an
 * agent reads more slowly than the engine's cache expires. Its hash is held far longer, to tell whether a new capture
 * may stand in for it. Thread-safe.
 */
final class Slices {
    static final Duration LIFETIME = Duration.ofMinutes(15);
    static final int MAX_CHARS = 16_000_000;
    private static final int MAX_CURSORS = 2_048;

    /** All that decides which text a call is about. */
    record View(
            String source,
            CaptureOptions capture,
            String backend,
            CompileOptions compile,
            String section,
            String query) {
        static View of(String source, CaptureOptions capture, Scope scope) {
            return new View(source, capture, "native", PageParams.in(scope), "", "");
        }
    }

    /** A position that was named to the agent; 0 stands for any other. Two versions of a page can both be read on. */
    private record Cursor(View view, int startChar) {}

    private record Version(View view, String head, String hash) {}

    private record Held(Text text, long usedAt) {}

    private final Map<Cursor, Version> cursors = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Version, Held> held = new LinkedHashMap<>(16, 0.75f, true);
    private final LongSupplier nanos;

    Slices(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /**
     * Returns one slice, with a trailer unless it is the last. The budget's tokens cover that, and any note.
     *
     * @param next what to do for the next slice, as in "call again with"
     */
    String read(View view, int startChar, Text.Budget budget, Supplier<Text> load, String next) {
        Optional<Version> begun = startChar == 0 ? Optional.empty() : begun(new Cursor(view, startChar));
        Text text = begun.map(version -> heldText(version).orElseGet(() -> standIn(version, load.get())))
                .orElseGet(load);
        String note = startChar > 0 && begun.isEmpty()
                ? "> No earlier slice with these arguments is known. This is from a capture with the hash "
                        + text.hash() + "; join it only to slices of that hash.\n\n"
                : "";
        Text.Slice slice = text.slice(startChar, budget.less(note));
        if (!slice.isLast() && budget.countsTokens()) {
            slice = text.slice(startChar, budget.less(note + trailer(slice.total(), slice.total(), next)));
        }
        keep(view, text, slice);
        return note + slice.text() + (slice.isLast() ? "" : trailer(slice.end(), slice.total(), next));
    }

    private static String trailer(int end, int total, String next) {
        return "\n[Cut at character " + end + " of " + total + "; " + next + " start_char=" + end + "]";
    }

    private static Text standIn(Version version, Text fresh) {
        if (!fresh.hash().equals(version.hash())) {
            throw new ToolError(
                    "the capture that the earlier slices came from has expired, and the page has changed since",
                    "read it again from start_char=0");
        }
        return fresh.withHead(version.head());
    }

    private synchronized Optional<Version> begun(Cursor cursor) {
        return Optional.ofNullable(cursors.get(cursor))
                .or(() -> Optional.ofNullable(cursors.get(new Cursor(cursor.view(), 0))));
    }

    private synchronized Optional<Text> heldText(Version version) {
        expire();
        return Optional.ofNullable(held.get(version)).map(Held::text);
    }

    private synchronized void keep(View view, Text text, Text.Slice slice) {
        Version version = new Version(view, text.head(), text.hash());
        cursors.put(new Cursor(view, 0), version);
        if (!slice.isLast()) {
            cursors.put(new Cursor(view, slice.end()), version);
            held.put(version, new Held(text, nanos.getAsLong()));
        }
        while (cursors.size() > MAX_CURSORS) {
            cursors.remove(cursors.keySet().iterator().next());
        }
        expire();
    }

    /** The newest text stays whatever its size, or it could never be read to its end. */
    private void expire() {
        long now = nanos.getAsLong();
        held.values().removeIf(entry -> now - entry.usedAt() >= LIFETIME.toNanos());
        while (held.size() > 1 && (held.size() > MAX_CURSORS || heldChars() > MAX_CHARS)) {
            held.remove(held.keySet().iterator().next());
        }
    }

    private long heldChars() {
        return held.values().stream()
                .mapToLong(entry -> entry.text().body().length())
                .sum();
    }
}
