package dev.mdb.reader;

import dev.mdb.reader.layout.Layout;
import dev.mdb.reader.layout.Line;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.text.Item;
import dev.mdb.reader.text.Prose;
import dev.mdb.reader.text.Span;
import dev.mdb.reader.text.Style;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** One entry of the history: a page, with the place in it, the focus and the matches. */
final class View {
    private static final int CONTEXT_LINES = 2;

    final Page page;
    final Destination destination;

    private Layout layout;
    private int rows = 1;
    private int top;
    /** The offset at the top, kept from one reflow to the next so that resizing does not drift; -1 after scrolling. */
    private int place = -1;

    private int focus = -1;
    private Matches matches = Matches.NONE;
    private int match = -1;

    View(Page page, Destination destination, Layout layout) {
        this.page = page;
        this.destination = destination;
        this.layout = layout;
    }

    void fit(Look.Column column, int height) {
        rows = Math.max(1, height);
        if (column.equals(layout.column())) {
            top = Math.min(top, lastTop());
            return;
        }
        int kept = place >= 0 ? place : offset();
        layout = new Layout(page.prose(), column);
        goTo(kept);
    }

    Layout layout() {
        return layout;
    }

    int rows() {
        return rows;
    }

    int top() {
        return top;
    }

    int lastTop() {
        return Math.max(0, layout.lines().size() - rows);
    }

    /** The offset of the first line on the screen. */
    int offset() {
        return top == 0 ? 0 : layout.lines().get(top).offset();
    }

    void scrollTo(int line) {
        top = Math.max(0, Math.min(line, lastTop()));
        place = -1;
    }

    void scrollBy(int lines) {
        scrollTo(top + lines);
    }

    /** Puts the line of this offset at the top. */
    void goTo(int offset) {
        scrollTo(offset == 0 ? 0 : layout.lineOf(offset));
        place = offset;
    }

    /** Puts the next, or the previous, of these lines at the top. */
    void jump(BitSet stops, boolean forward) {
        int line = forward ? stops.nextSetBit(top + 1) : stops.previousSetBit(top - 1);
        if (line >= 0) {
            scrollTo(line);
        }
    }

    /** Scrolls the focused item, the current match or else the middle line to this row. */
    void placeAt(int row) {
        Optional<Span> span = focused().map(Item::span).or(this::currentMatch);
        scrollTo(span.map(shown -> layout.lineOf(shown.start())).orElse(top + rows / 2) - row);
    }

    /** The focused item, if it is on the screen. Keys never act on one that the user cannot see. */
    Optional<Item> focused() {
        return focus < 0
                ? Optional.empty()
                : Optional.of(page.prose().items().get(focus)).filter(item -> isShown(item.span()));
    }

    /** Moves round the ring from the focused item or, if none is in sight, from the screen's edge. */
    void moveFocus(boolean forward) {
        int count = page.prose().items().size();
        if (count == 0) {
            return;
        }
        int next;
        if (focused().isPresent()) {
            next = focus + (forward ? 1 : -1);
        } else if (forward) {
            next = page.prose().itemFrom(currentMatch().map(Span::start).orElse(offset()));
        } else {
            next = page.prose().itemFrom(offsetBelow()) - 1;
        }
        focus(Math.floorMod(next, count));
    }

    void focus(int item) {
        focus = item;
        match = -1;
        reveal(page.prose().items().get(item).span());
    }

    /** Focuses the item in this cell, and returns whether there is one. */
    boolean focusAt(int column, int row) {
        if (row < 0 || row >= rows || top + row >= layout.lines().size()) {
            return false;
        }
        Prose prose = page.prose();
        int offset = layout.lines()
                .get(top + row)
                .offsetAt(prose.text(), column - layout.column().left());
        int item = prose.itemFrom(offset);
        if (item == prose.items().size() || !prose.items().get(item).span().contains(offset)) {
            return false;
        }
        focus = item;
        return true;
    }

    /** Removes the focus and the highlights. */
    void clearMarks() {
        focus = -1;
        match = -1;
        matches = Matches.NONE;
    }

    /** Goes to the next or previous match, round the end, and returns what to tell the user. */
    String find(String words, boolean forward) {
        if (!matches.words().equals(words)) {
            matches = Matches.of(page.prose(), words);
            match = -1;
        }
        if (matches.count() == 0) {
            return "Not found: " + words;
        }
        int next = currentMatch().isPresent() ? match + (forward ? 1 : -1) : matches.from(offset()) - (forward ? 0 : 1);
        match = Math.floorMod(next, matches.count());
        focus = -1;
        if (!isShown(matches.span(match))) {
            scrollTo(layout.lineOf(matches.span(match).start()) - rows / 3);
        }
        return "/" + words + "  " + (match + 1) + " of " + matches.count();
    }

    /** Returns the style that the focus and the matches add at this offset. */
    int marksAt(int offset) {
        if (focus >= 0 && page.prose().items().get(focus).span().contains(offset)) {
            return Style.FOCUS;
        }
        int near = matches.from(offset);
        if (near == matches.count() || !matches.span(near).contains(offset)) {
            return Style.PLAIN;
        }
        return near == match ? Style.FOCUS : Style.MATCH;
    }

    private Optional<Span> currentMatch() {
        return match < 0 ? Optional.empty() : Optional.of(matches.span(match)).filter(this::isShown);
    }

    private int offsetBelow() {
        List<Line> lines = layout.lines();
        return top + rows < lines.size()
                ? lines.get(top + rows).offset()
                : page.prose().text().length();
    }

    private boolean isShown(Span span) {
        return layout.lineOf(span.start()) < top + rows && lastLineOf(span) >= top;
    }

    private int lastLineOf(Span span) {
        return layout.lineOf(span.end() - 1);
    }

    /** Scrolls as little as shows the whole span with a little around it. */
    private void reveal(Span span) {
        int context = Math.min(CONTEXT_LINES, (rows - 1) / 2);
        int wanted =
                Math.min(Math.max(top, lastLineOf(span) + context - rows + 1), layout.lineOf(span.start()) - context);
        if (wanted != top) {
            // A step that ends just short of the top would cut the title off.
            scrollTo(wanted < top && lastLineOf(span) < rows / 2 ? 0 : wanted);
        }
    }
}
