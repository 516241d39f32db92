package dev.mdb.reader;

import dev.mdb.Document;
import dev.mdb.reader.layout.Layout;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Advice;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.system.Addresses;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reader's state: the history, what lies over it, and the work under way. It knows of no terminal and no key. */
final class Session {
    private static final int LONGEST_HISTORY = 100;

    /** A line for the user, which stays until the next key. */
    record Message(String text, boolean isWarning) {}

    final Look look;
    final Jobs jobs;

    @Nullable
    Prompt prompt;

    @Nullable
    Message message;

    @Nullable
    Preview preview;
    /** Text that the terminal has yet to be given for the clipboard. */
    @Nullable
    String copied;

    private final List<View> history = new ArrayList<>();
    private int position = -1;
    /** A page that is shown without being in the history: the help, or a blank one at the start. */
    private @Nullable View aside;

    private int columns;
    private int rows;

    Session(Look look, Jobs jobs, int columns, int rows) {
        this.look = look;
        this.jobs = jobs;
        resize(columns, rows);
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    void resize(int newColumns, int newRows) {
        columns = Math.max(1, newColumns);
        rows = Math.max(2, newRows);
    }

    /** The rows above the page. A tall window can spare one, and another above the status line. */
    int padding() {
        return rows >= 20 ? 1 : 0;
    }

    boolean hasPage() {
        return position >= 0;
    }

    /** What is on the screen, fitted to it. */
    View view() {
        if (aside == null && !hasPage()) {
            aside = still(Page.blank());
        }
        return fitted(aside == null ? history.get(position) : aside);
    }

    void say(String text) {
        message = new Message(text, false);
    }

    void warn(String text) {
        message = new Message(text, true);
    }

    void warn(Throwable failure) {
        warn(Advice.line(failure));
    }

    /** Loads a page into the history. If that fails, the page that says so takes its place. */
    void open(Destination destination) {
        open(destination, failure -> {});
    }

    /** Does {@link #open(Destination)}, and tells of a failure before it is shown. */
    void open(Destination destination, Consumer<Throwable> failed) {
        load("Loading " + destination.label(), destination, this::arrive, failure -> {
            failed.accept(failure);
            push(view(Advice.failure(destination, failure), destination));
        });
    }

    /** Loads a page that is made from this one. If that fails, the user stays here. */
    void derive(Destination destination) {
        load(destination.label(), destination, this::push, this::warn);
    }

    void reload() {
        View old = view();
        int index = history.indexOf(old);
        if (index < 0) {
            return;
        }
        Consumer<View> replace = fresh -> {
            history.set(index, fresh);
            prompt = null;
            fitted(fresh).goTo(old.offset());
        };
        load("Loading " + old.destination.label(), old.destination, replace, this::warn);
    }

    /** Goes to a place in this page, as a step in the history. */
    void openPlace(int offset) {
        View here = view();
        View there = new View(here.page, here.destination, here.layout());
        jobs.cancel(Jobs.Kind.PAGE);
        push(there);
        fitted(there).goTo(offset);
    }

    /** Goes back or forward in the history. */
    void step(int by) {
        boolean wasLoading = jobs.cancel(Jobs.Kind.PAGE);
        if (closeAside()) {
            return;
        }
        if (position + by >= 0 && position + by < history.size()) {
            position += by;
        } else if (!wasLoading) {
            say(by < 0 ? "This is the first page" : "This is the last page");
        }
    }

    void showAside(Page page) {
        aside = still(page);
    }

    /** Returns whether there was something to close. */
    boolean closeAside() {
        boolean shown = aside != null && !aside.page.markdown().isEmpty();
        aside = null;
        return shown;
    }

    private void load(String label, Destination destination, Consumer<View> loaded, Consumer<Throwable> failed) {
        Look.Column column = look.on(columns);
        Function<Jobs.Job, View> work = job -> {
            Page page = destination.load();
            return new View(page, destination, new Layout(page.prose(), column));
        };
        jobs.start(Jobs.Kind.PAGE, label, work, loaded, failed);
    }

    private void arrive(View view) {
        push(view);
        view.page.anchor(Addresses.fragment(view.destination.address())).ifPresent(fitted(view)::goTo);
        if (view.page.document().filter(Document::partial).isPresent()) {
            warn("The page was not done; r tries again, and a longer --timeout may get more");
        }
    }

    private void push(View view) {
        history.subList(position + 1, history.size()).clear();
        if (history.size() == LONGEST_HISTORY) {
            history.remove(0);
        }
        history.add(view);
        position = history.size() - 1;
        aside = null;
        preview = null;
        // What is being typed for a field of the last page has nowhere to go.
        if (prompt != null && prompt.isField) {
            prompt = null;
        }
    }

    private View fitted(View view) {
        view.fit(look.on(columns), rows - 1 - 2 * padding());
        return view;
    }

    private View still(Page page) {
        return view(page, new Destination(page.title(), "", () -> page));
    }

    private View view(Page page, Destination destination) {
        return new View(page, destination, new Layout(page.prose(), look.on(columns)));
    }
}
