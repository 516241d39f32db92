package dev.mdb.reader;

import dev.mdb.Document;
import dev.mdb.markdown.MarkdownParser;
import dev.mdb.reader.assistant.Assistant;
import dev.mdb.reader.assistant.Questions;
import dev.mdb.reader.image.Pictures;
import dev.mdb.reader.page.Advice;
import dev.mdb.reader.page.Browsing;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.page.Page;
import dev.mdb.reader.speech.Speech;
import dev.mdb.reader.system.Addresses;
import dev.mdb.reader.system.Desktop;
import dev.mdb.reader.text.Cells;
import dev.mdb.reader.text.Item;
import dev.mdb.reader.text.SearchBox;
import dev.mdb.web.Download;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** What the keys do beyond moving about: going places, and the errands that other programs run. */
final class Actions {
    private final Session session;
    private final Browsing browsing;
    private final Speech speech;
    private final Assistant assistant;
    private final Desktop desktop;

    Actions(Session session, Browsing browsing, Speech speech) {
        this.session = session;
        this.browsing = browsing;
        this.speech = speech;
        this.assistant = Assistant.of(browsing.environment());
        this.desktop = new Desktop(browsing.environment());
    }

    /** Follows a link, shows an image, or starts the typing in a field. */
    void activate(Item item) {
        SearchBox box = item.box();
        Page page = page();
        if (box != null) {
            session.prompt =
                    new Prompt(box.label() + ": ", true, terms -> session.open(browsing.submit(page, box, terms)));
        } else if (item.link().isEmpty()) {
            preview(item);
        } else {
            follow(item.link());
        }
    }

    void follow(String address) {
        Page page = page();
        String whole = Addresses.withoutFragment(address);
        boolean samePage = whole.isEmpty() || whole.equals(Addresses.withoutFragment(page.address()));
        Optional<Integer> place = Optional.empty();
        if (samePage && address.contains("#")) {
            place = address.endsWith("#") ? Optional.of(0) : page.anchor(Addresses.fragment(address));
        }
        place.ifPresentOrElse(session::openPlace, () -> session.open(browsing.follow(page, address)));
    }

    /** Follows an address that the page may state, such as that of its next page. */
    void follow(Function<Document, Optional<String>> link, String ifNone) {
        page().document().flatMap(link).ifPresentOrElse(this::follow, () -> session.say(ifNone));
    }

    void openFeed() {
        follow(
                document -> document.feeds().stream()
                        .findFirst()
                        .map(feed -> Addresses.isWeb(feed.url()) ? "feed:" + feed.url() : feed.url()),
                "This page names no feed");
    }

    void openTyped(String line) {
        session.open(browsing.typed(line));
    }

    void preview(Item item) {
        Page page = page();
        String caption = page.prose().text(item.span());
        session.jobs.start(
                Jobs.Kind.PAGE,
                "Loading the image",
                job -> new Preview(Pictures.decode(browsing.image(page, item.image())), caption),
                preview -> session.preview = preview,
                session::warn);
    }

    void copyLink() {
        focusedAddress().ifPresentOrElse(this::copy, () -> session.say("No link has the focus; u copies the page's"));
    }

    void copyPageAddress() {
        withAddress(page().address(), this::copy);
    }

    void download() {
        Page page = page();
        withAddress(
                focusedAddress().orElse(page.address()),
                address -> errand(Jobs.Kind.ERRAND, "Downloading", job -> {
                    Download file = browsing.download(page, address, (bytes, total) -> {
                        long whole = total.orElse(0);
                        job.label = "Downloading, " + (whole > 0 ? 100 * bytes / whole + "%" : bytes / 1024 + " KB");
                    });
                    return "Downloaded " + shown(file.path());
                }));
    }

    void archive() {
        page().document()
                .ifPresentOrElse(
                        document ->
                                errand(Jobs.Kind.WRITE, "Saving", job -> "Saved " + shown(browsing.archive(document))),
                        () -> session.say("Only a page that was loaded can be archived"));
    }

    void openInBrowser() {
        withAddress(
                page().subject().address(),
                address -> errand(Jobs.Kind.WRITE, "Opening your browser", job -> {
                    desktop.open(Addresses.withoutFeed(address));
                    return "Opened in your browser";
                }));
    }

    void addToReadingList() {
        Page page = page().subject();
        withAddress(
                page.address(),
                address -> errand(Jobs.Kind.WRITE, "Adding to the reading list", job -> {
                    desktop.addToReadingList(address, page.title());
                    return "Added to the reading list";
                }));
    }

    void summarise() {
        consult("Summary of " + page().subject().title(), "Summarising", Questions::summary);
    }

    void ask(String question) {
        consult(question, "Asking the assistant", page -> Questions.about(page, question));
    }

    /** Reads from the top of the screen, or stops. */
    void toggleSpeech() {
        if (session.jobs.cancel(Jobs.Kind.SPEECH)) {
            return;
        }
        Page page = page();
        int offset = session.view().offset();
        errand(Jobs.Kind.SPEECH, "Speaking", job -> {
            speech.read(page, offset);
            return "";
        });
    }

    void announce(Item item) {
        Page page = page();
        errand(Jobs.Kind.SPEECH, "", job -> {
            speech.announce(page, item);
            return "";
        });
    }

    private void consult(String title, String label, Function<Page, Assistant.Question> question) {
        Page subject = page().subject();
        if (subject.markdown().isEmpty()) {
            return;
        }
        session.derive(new Destination(label, "", () -> {
            if (!assistant.isInstalled()) {
                return Page.answer("There is no assistant yet", Advice.onGettingAnAssistant(), subject);
            }
            Assistant.Question asked = question.apply(subject);
            return Page.answer(
                    title,
                    MarkdownParser.parse(assistant.answer(asked) + asked.footnote())
                            .blocks(),
                    subject);
        }));
    }

    private void errand(Jobs.Kind kind, String label, Function<Jobs.Job, String> work) {
        Consumer<String> done = outcome -> {
            if (!outcome.isEmpty()) {
                session.say(outcome);
            }
        };
        session.jobs.start(kind, label, work, done, session::warn);
    }

    private void copy(String address) {
        session.copied = Cells.clean(address);
        session.say("Copied " + address);
    }

    private void withAddress(String address, Consumer<String> action) {
        if (address.isEmpty()) {
            session.say("This page has no address");
        } else {
            action.accept(address);
        }
    }

    private Optional<String> focusedAddress() {
        return session.view().focused().map(Item::address).filter(address -> !address.isEmpty());
    }

    private String shown(Path file) {
        Path home = browsing.environment().home();
        return file.startsWith(home) ? "~/" + home.relativize(file) : file.toString();
    }

    private Page page() {
        return session.view().page;
    }
}
