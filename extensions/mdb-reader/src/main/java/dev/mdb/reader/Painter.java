package dev.mdb.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.reader.image.Graphics;
import dev.mdb.reader.layout.Line;
import dev.mdb.reader.layout.Wrapping;
import dev.mdb.reader.system.Addresses;
import dev.mdb.reader.terminal.Ink;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Item;
import dev.mdb.reader.text.Span;
import dev.mdb.reader.text.Style;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns a session into what must be written to bring the screen up to date. */
final class Painter {
    static final int FRAME_MILLIS = 100;

    private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
    // Terminals that know these show a frame whole; others pass over them.
    private static final String BEGIN = "\033[?2026h\033[?25l";
    private static final String END = "\033[?2026l";

    private final Graphics graphics;
    private List<String> shown = List.of();
    private @Nullable Preview shownPreview;

    Painter(Graphics graphics) {
        this.graphics = graphics;
    }

    /** Makes the next frame a whole one. */
    void forget() {
        shown = List.of();
    }

    String frame(Session session) {
        StringBuilder out = new StringBuilder(BEGIN);
        Preview preview = session.preview;
        if (shown.size() != session.rows() || !Objects.equals(preview, shownPreview)) {
            out.append(shownPreview == null ? "" : graphics.erase()).append("\033[2J");
            shown = Collections.nCopies(session.rows(), "");
            if (preview != null) {
                out.append(graphics.draw(preview.image(), session.columns(), session.rows() - 2));
            }
            shownPreview = preview;
        }
        List<String> rows = rows(session);
        for (int row = 0; row < rows.size(); row++) {
            if (!rows.get(row).equals(shown.get(row))) {
                out.append(Ink.moveTo(row, 0)).append("\033[2K").append(rows.get(row));
            }
        }
        shown = rows;
        Prompt prompt = session.prompt;
        if (prompt != null && preview == null) {
            out.append(Ink.moveTo(rows.size() - 1, Cells.width(beforeCursor(prompt, session.columns()))))
                    .append("\033[?25h");
        }
        if (session.copied != null) {
            out.append("\033]52;c;")
                    .append(Base64.getEncoder().encodeToString(session.copied.getBytes(UTF_8)))
                    .append('\007');
            session.copied = null;
        }
        return out.append(END).toString();
    }

    /** Returns every row of the screen. */
    static List<String> rows(Session session) {
        List<String> rows = new ArrayList<>(Collections.nCopies(session.rows(), ""));
        View view = session.view();
        List<Line> lines = view.layout().lines();
        String margin = " ".repeat(view.layout().column().left());
        int count = session.preview == null ? Math.min(view.rows(), lines.size() - view.top()) : 0;
        for (int row = 0; row < count; row++) {
            rows.set(
                    row + session.padding(),
                    ink(session)
                            .add(margin, Style.PLAIN)
                            .add(view.page.prose(), lines.get(view.top() + row), view::marksAt)
                            .finish());
        }
        rows.set(rows.size() - 1, status(session, view));
        Session.Message message = session.message;
        if (message != null && message.isWarning() && session.prompt == null && session.preview == null) {
            overlay(rows, session, Cells.clean(message.text()));
        }
        return rows;
    }

    /** A warning ends in its remedy, so it takes the rows that it needs. */
    private static void overlay(List<String> rows, Session session, String warning) {
        List<Span> lines = Wrapping.wrap(warning, new Span(0, warning.length()), session.columns() - 2);
        int count = Math.min(lines.size(), rows.size() / 2);
        for (int i = 0; i < count; i++) {
            String line = warning.substring(lines.get(i).start(), lines.get(i).end());
            rows.set(rows.size() - count + i, bar(session, line, Style.WARNING | Style.BOLD, ""));
        }
    }

    private static String status(Session session, View view) {
        if (session.preview != null) {
            return bar(session, session.preview.caption(), Style.PLAIN, "any key closes");
        }
        Prompt prompt = session.prompt;
        if (prompt != null) {
            String start = beforeCursor(prompt, session.columns());
            return start + Cells.cut(prompt.after(), session.columns() - 1 - Cells.width(start));
        }
        String position = position(view);
        if (session.message != null && !session.message.isWarning()) {
            return bar(session, session.message.text(), Style.PLAIN, position);
        }
        Optional<Jobs.Job> job = session.jobs.shown();
        if (job.isPresent()) {
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - job.get().startedAt);
            char spinner = SPINNER.charAt((int) (millis / FRAME_MILLIS % SPINNER.length()));
            String hint = job.get().kind == Jobs.Kind.WRITE ? "" : " · Esc stops";
            return bar(session, spinner + " " + job.get().label, Style.PLAIN, millis / 1000 + " s" + hint);
        }
        Optional<Item> item = view.focused().filter(focused -> focused.box() == null);
        if (item.isPresent()) {
            String hint = item.get().image().isEmpty() ? "" : "Space shows it · ";
            return bar(session, "→ " + item.get().address(), Style.PLAIN, hint + position);
        }
        String host = Addresses.host(view.page.address());
        return bar(
                session, view.page.title() + (host.isEmpty() ? "" : " · " + host), Style.DIM, "? help · " + position);
    }

    private static String position(View view) {
        if (view.top() == 0) {
            return view.lastTop() == 0 ? "All" : "Top";
        }
        return view.top() == view.lastTop() ? "End" : 100L * view.top() / view.lastTop() + "%";
    }

    private static String bar(Session session, String left, int style, String right) {
        int room = Math.max(0, session.columns() - 2);
        String end = right.isEmpty() || room < 2 * right.length() ? "" : "  " + right;
        String start = Cells.cut(Cells.clean(left), room - end.length());
        return ink(session)
                .add(" ", Style.PLAIN)
                .add(start, style)
                .add(" ".repeat(Math.max(0, room - Cells.width(start) - end.length())), Style.PLAIN)
                .add(end, Style.DIM)
                .finish();
    }

    private static String beforeCursor(Prompt prompt, int columns) {
        String label = Cells.cut(Cells.clean(prompt.label), columns / 2);
        return label + Cells.tail(prompt.before(), columns - 1 - Cells.width(label));
    }

    private static Ink ink(Session session) {
        return new Ink(true, session.look.colour());
    }
}
