package dev.mdb.playwright;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.cdp.BrowserCommand;
import dev.mdb.cdp.CdpTransport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One Playwright and its browser, on the one thread that may use them. */
final class PlaywrightLauncher {
    private static final System.Logger LOG = System.getLogger(PlaywrightLauncher.class.getName());
    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(10);

    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Tunnel tunnel = new Tunnel(this::release);

    private PlaywrightLauncher() {}

    static CdpTransport launch(BrowserCommand command) {
        List<String> arguments = new ArrayList<>(command.flags());
        arguments.add("--remote-debugging-pipe");
        // With mdb's flags alone, a page renders as it does for the cdp backend.
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setExecutablePath(command.executable())
                .setIgnoreAllDefaultArgs(true)
                .setArgs(arguments)
                .setTimeout((double) START_TIMEOUT.toMillis());
        Map<String, String> variables = new HashMap<>(command.environment());
        variables.put("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");

        PlaywrightLauncher launcher = new PlaywrightLauncher();
        Thread owner = new Thread(() -> launcher.run(options, variables), "mdb-playwright");
        owner.setDaemon(true);
        owner.start();
        return launcher.awaitStart();
    }

    private void run(BrowserType.LaunchOptions options, Map<String, String> environment) {
        try (Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment))) {
            Browser browser = playwright.chromium().launch(options);
            // It never has a page. Only a context or a page can be asked to wait for events.
            BrowserContext idle = browser.newContext();
            BrowserContext.WaitForConditionOptions untilClosed =
                    new BrowserContext.WaitForConditionOptions().setTimeout(0);
            // A command that is under way when the browser dies is never answered. This is thrown out of its wait.
            browser.onDisconnected(gone -> {
                throw new PlaywrightException("the browser has ended");
            });
            CDPSession session = browser.newBrowserCDPSession();
            started.complete(true);
            try {
                tunnel.run(session, condition -> idle.waitForCondition(condition, untilClosed));
            } finally {
                // Closing Playwright kills the browser, which may still be saving its profile.
                awaitBriefly(released);
            }
        } catch (RuntimeException e) {
            if (!started.completeExceptionally(e)) {
                // The tunnel's end has told the captures.
                LOG.log(System.Logger.Level.DEBUG, "Playwright or its browser has ended", e);
            }
        } finally {
            ended.complete(true);
            tunnel.close();
        }
    }

    private CdpTransport awaitStart() {
        try {
            started.get(START_TIMEOUT.multipliedBy(2).toMillis(), TimeUnit.MILLISECONDS);
            return tunnel;
        } catch (InterruptedException e) {
            tunnel.close();
            Thread.currentThread().interrupt();
            throw new MdbException(Kind.CANCELLED, null, "the capture was interrupted", "ask for it again", e);
        } catch (ExecutionException | TimeoutException e) {
            tunnel.close();
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new MdbException(Kind.NO_BROWSER, null, telling(cause), "check the browser", cause);
        }
    }

    // Playwright's message quotes what the browser printed, amid its own log and stack.
    private static String telling(Throwable failure) {
        List<String> lines = String.valueOf(failure).lines().map(String::strip).toList();
        List<String> printed =
                lines.stream().filter(line -> line.contains("[err]")).toList();
        return printed.isEmpty()
                ? String.join(" ", lines.subList(0, Math.min(2, lines.size())))
                : String.join("\n", printed);
    }

    private void release() {
        released.complete(true);
        awaitBriefly(ended);
    }

    private static void awaitBriefly(CompletableFuture<Boolean> event) {
        event.copy()
                .completeOnTimeout(false, EXIT_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
