package dev.mdb.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.terminal.Input;
import dev.mdb.reader.text.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Binds keys and clicks to what they do. The page {@code help.md} lists them. */
final class Controls {
    private static final int WHEEL_LINES = 3;

    /** What an input asks of the program itself. */
    enum Request {
        NONE,
        QUIT,
        SUSPEND,
        REDRAW
    }

    private final Session session;
    private final Actions actions;
    private final boolean announces;
    private String prefix = "";
    private String sought = "";
    private Request request = Request.NONE;

    Controls(Session session, Actions actions, boolean announces) {
        this.session = session;
        this.actions = actions;
        this.announces = announces;
    }

    Request handle(Input input) {
        request = Request.NONE;
        session.message = null;
        Prompt prompt = session.prompt;
        try {
            if (session.preview != null) {
                session.preview = null;
            } else if (input instanceof Input.Click click) {
                click(click);
            } else if (input instanceof Input.Paste paste && prompt != null) {
                prompt.insert(paste.text().strip());
            } else if (input instanceof Input.Key key && prompt != null) {
                type(prompt, key);
            } else if (input instanceof Input.Key key) {
                String keys = prefix + key.name();
                prefix = "";
                press(keys, session.view());
            }
        } catch (MdbException e) {
            session.warn(e);
        }
        return request;
    }

    private void click(Input.Click click) {
        View view = session.view();
        if (view.focusAt(click.column(), click.row() - session.padding())) {
            session.prompt = null;
            view.focused().ifPresent(actions::activate);
        }
    }

    private void type(Prompt prompt, Input.Key key) {
        switch (key.name()) {
            case "Enter" -> {
                session.prompt = null;
                prompt.accept();
            }
            case "Esc", "C-c", "C-g" -> session.prompt = null;
            case "Tab", "S-Tab" -> {
                if (prompt.isField) {
                    session.prompt = null;
                    moveFocus(session.view(), key.name().equals("Tab"));
                }
            }
            default -> prompt.edit(key);
        }
    }

    private void press(String keys, View view) {
        int rows = view.rows();
        switch (keys) {
            case "g", "z" -> prefix = keys;
            case "j", "Down", "C-e" -> view.scrollBy(1);
            case "k", "Up", "C-y" -> view.scrollBy(-1);
            case "WheelDown" -> view.scrollBy(WHEEL_LINES);
            case "WheelUp" -> view.scrollBy(-WHEEL_LINES);
            case "C-d" -> view.scrollBy(Math.max(1, rows / 2));
            case "C-u" -> view.scrollBy(-Math.max(1, rows / 2));
            case "C-f", "PageDown" -> view.scrollBy(pageLength(view));
            case "C-b", "PageUp", "b" -> view.scrollBy(-pageLength(view));
            case "gg", "Home" -> view.scrollTo(0);
            case "G", "End" -> view.scrollTo(view.lastTop());
            case "zt" -> view.placeAt(0);
            case "zz" -> view.placeAt(rows / 2);
            case "zb" -> view.placeAt(rows - 1);
            case ")", "(" -> view.jump(view.layout().headings(), keys.equals(")"));
            case "}", "{" -> view.jump(view.layout().blocks(), keys.equals("}"));
            case "Tab", "S-Tab" -> moveFocus(view, keys.equals("Tab"));
            case "Enter", "o" ->
                view.focused().ifPresentOrElse(actions::activate, () -> session.say("Tab moves to a link"));
            case " " ->
                view.focused()
                        .filter(item -> !item.image().isEmpty())
                        .ifPresentOrElse(actions::preview, () -> view.scrollBy(pageLength(view)));
            case "f" -> focusField(view);
            case "/" -> session.prompt = new Prompt("/", false, words -> find(words, true));
            case "n", "N" -> find(sought, keys.equals("n"));
            case ":" -> session.prompt = new Prompt(":", false, this::omnibox);
            case "H", "Left", "Backspace" -> session.step(-1);
            case "L", "Right" -> session.step(1);
            case "r" -> session.reload();
            case "." -> actions.follow(Document::nextPage, "This page names no next page");
            case "," -> actions.follow(Document::previousPage, "This page names no previous page");
            case "F" -> actions.openFeed();
            case "y" -> actions.copyLink();
            case "u", "Y" -> actions.copyPageAddress();
            case "d" -> actions.download();
            case "s" -> actions.archive();
            case "O" -> actions.openInBrowser();
            case "B" -> actions.addToReadingList();
            case "S" -> actions.summarise();
            case "a" -> session.prompt = new Prompt("Ask: ", false, actions::ask);
            case "v" -> actions.toggleSpeech();
            case "?" -> toggleHelp();
            case "Esc" -> escape(view);
            case "C-c" -> request = cancel() ? Request.NONE : Request.QUIT;
            case "q" -> request = session.closeAside() ? Request.NONE : Request.QUIT;
            case "C-z" -> request = Request.SUSPEND;
            case "C-l" -> request = Request.REDRAW;
            default -> {}
        }
    }

    private static int pageLength(View view) {
        return Math.max(1, view.rows() - 2);
    }

    private void moveFocus(View view, boolean forward) {
        view.moveFocus(forward);
        view.focused().ifPresentOrElse(this::focused, () -> session.say("This page has no links"));
    }

    private void focusField(View view) {
        List<Item> items = view.page.prose().items();
        OptionalInt field = IntStream.range(0, items.size())
                .filter(index -> items.get(index).box() != null)
                .findFirst();
        if (field.isEmpty()) {
            session.say("This page has no search field; : searches the web");
        } else {
            view.focus(field.getAsInt());
            focused(items.get(field.getAsInt()));
        }
    }

    private void focused(Item item) {
        if (item.box() != null) {
            actions.activate(item);
        }
        if (announces) {
            actions.announce(item);
        }
    }

    private void find(String words, boolean forward) {
        sought = words;
        session.say(words.isEmpty() ? "/ searches this page" : session.view().find(words, forward));
    }

    private void omnibox(String line) {
        if (line.strip().matches("q!?")) {
            request = Request.QUIT;
        } else {
            actions.openTyped(line);
        }
    }

    private void toggleHelp() {
        if (session.closeAside()) {
            return;
        }
        try (InputStream in = Objects.requireNonNull(Controls.class.getResourceAsStream("help.md"))) {
            session.showAside(Page.of("Help", "", new String(in.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void escape(View view) {
        if (!cancel() && !session.closeAside()) {
            view.clearMarks();
        }
    }

    private boolean cancel() {
        boolean cancelled = session.jobs.cancelShown();
        if (cancelled) {
            session.say(session.hasPage() ? "Cancelled" : "Cancelled; : goes somewhere else, and q quits");
        }
        return cancelled;
    }
}
