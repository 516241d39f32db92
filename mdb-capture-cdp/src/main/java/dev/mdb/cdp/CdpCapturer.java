package dev.mdb.cdp;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each capture a tab, a bounded number at once, in a browser that is started when there is none. */
final class CdpCapturer implements PageCapturer {
    private final PageCapture procedure;
    private final Semaphore tabs;
    private final Supplier<CdpBrowser> launcher;
    private final Function<CdpBrowser, CdpTab> tabOpener;
    private final ReentrantLock browserLock = new ReentrantLock();
    private @Nullable CdpBrowser browser;
    private volatile boolean closed;

    CdpCapturer(
            PageCapture procedure, int maxTabs, Supplier<CdpBrowser> launcher, Function<CdpBrowser, CdpTab> tabOpener) {
        this.procedure = procedure;
        this.tabs = new Semaphore(maxTabs, true);
        this.launcher = launcher;
        this.tabOpener = tabOpener;
    }

    @Override
    public Bundle capture(CaptureRequest request) {
        return Failures.about(request.target().toString(), () -> {
            try {
                // Those ahead in the queue have deadlines, so this wait ends too.
                tabs.acquire();
                try {
                    // Read first: a missing file is not worth starting a browser for.
                    Optional<SuppliedPage> supplied = SuppliedPage.of(request.target());
                    try (CdpTab tab = openTab()) {
                        return procedure.load(tab, request, supplied);
                    }
                } finally {
                    tabs.release();
                }
            } catch (InterruptedException e) {
                throw Failures.interrupted(e);
            }
        });
    }

    private CdpTab openTab() throws InterruptedException {
        CdpBrowser running = runningBrowser();
        try {
            return tabOpener.apply(running);
        } catch (MdbException e) {
            if (e.kind() != Kind.CRASH && e.kind() != Kind.TIMEOUT) {
                throw e;
            }
            // The browser died or hung before this page had any part in it, so the page gets a new one.
            running.close();
            return tabOpener.apply(runningBrowser());
        }
    }

    private CdpBrowser runningBrowser() throws InterruptedException {
        browserLock.lockInterruptibly();
        try {
            if (closed) {
                throw Failures.closed();
            }
            if (browser == null || !browser.isOpen()) {
                closeBrowser();
                browser = launcher.get();
            }
            return browser;
        } finally {
            browserLock.unlock();
        }
    }

    @Override
    public void close() {
        closed = true;
        browserLock.lock();
        try {
            closeBrowser();
        } finally {
            browserLock.unlock();
        }
    }

    private void closeBrowser() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }
}
