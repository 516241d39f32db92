package dev.mdb.reader;

import dev.mdb.MdbException;
import dev.mdb.reader.image.Graphics;
import dev.mdb.reader.layout.Look;
import dev.mdb.reader.page.Browsing;
import dev.mdb.reader.page.Destination;
import dev.mdb.reader.speech.Speech;
import dev.mdb.reader.terminal.Input;
import dev.mdb.reader.terminal.InputDecoder;
import dev.mdb.reader.terminal.Screen;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs the reader: one thread waits for input, jobs do what is slow, and the caller's thread does the rest. */
public final class TerminalReader {
    private static final int INPUT_MILLIS = 200;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Look look;
    private final Speech speech;
    private final boolean announces;
    private volatile Consumer<String> notes = note -> {};
    private volatile boolean running;

    /** Prepares a reader. With {@code announces}, each item is spoken as it takes the focus. */
    public TerminalReader(Look look, Speech speech, boolean announces) {
        this.look = look;
        this.speech = speech;
        this.announces = announces;
    }

    /** Shows a line in the status bar, from any thread. */
    public void note(String text) {
        events.add(() -> notes.accept(text));
    }

    /**
     * Shows the first page, and returns when the user quits.
     *
     * @throws MdbException {@code NO_BROWSER} if the first page needs one and there is none, so that the caller can
     *     get one; any other failure is shown as a page
     */
    public void run(Screen screen, Browsing browsing, Destination first) {
        Graphics graphics = new Graphics(browsing.environment());
        Painter painter = new Painter(graphics);
        Jobs jobs = new Jobs(events::add);
        Session session = new Session(look, jobs, screen.columns(), screen.rows());
        Controls controls = new Controls(session, new Actions(session, browsing, speech), announces);
        notes = session::warn;
        running = true;
        Runnable refit = () -> {
            session.resize(screen.columns(), screen.rows());
            painter.forget();
        };
        screen.onResize(() -> events.add(refit));
        refit.run();
        Thread keys = listen(screen, input -> {
            if (input instanceof Input.End) {
                running = false;
            } else if (!graphics.learn(input)) {
                obey(controls.handle(input), screen, refit);
            }
        });
        try {
            screen.write(Graphics.QUESTIONS);
            session.open(first, failure -> {
                if (failure instanceof MdbException known && known.kind() == MdbException.Kind.NO_BROWSER) {
                    throw known;
                }
            });
            while (running) {
                screen.write(painter.frame(session));
                handleEvents(jobs.shown().isPresent());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            running = false;
            keys.interrupt();
            jobs.close();
        }
    }

    /** Waits for an event, and takes all that have come, so that keys never queue up behind frames. */
    private void handleEvents(boolean animated) throws InterruptedException {
        Runnable event = animated ? events.poll(Painter.FRAME_MILLIS, TimeUnit.MILLISECONDS) : events.take();
        while (event != null) {
            event.run();
            event = running ? events.poll() : null;
        }
    }

    private void obey(Controls.Request request, Screen screen, Runnable refit) {
        switch (request) {
            case QUIT -> running = false;
            case SUSPEND -> {
                screen.suspend();
                refit.run();
            }
            case REDRAW -> refit.run();
            case NONE -> {}
        }
    }

    private Thread listen(Screen screen, Consumer<Input> handler) {
        Thread thread = new Thread(
                () -> {
                    InputDecoder decoder = new InputDecoder(screen);
                    boolean open = true;
                    while (open && running) {
                        Optional<Input> input = decoder.next(INPUT_MILLIS);
                        input.ifPresent(taken -> events.add(() -> handler.accept(taken)));
                        open = !(input.orElse(null) instanceof Input.End);
                    }
                },
                "mdb-reader-input");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
