package dev.mdb.cdp.internal.pool;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.cdp.CdpTab;
import dev.mdb.cdp.internal.load.PageLoad;
import dev.mdb.cdp.internal.load.Visit;
import dev.mdb.cdp.internal.wire.Deadline;
import dev.mdb.spi.BackendSettings;
import java.time.Duration;
import java.util.Optional;

/**
 * The attempts at one capture, which share its timeout. There is one more for each of these: the browser dies, the
 * server's HTTP/2 is faulty, or the host is not there but may be at {@code www.}
 */
final class Attempts {
    private final Visit asked;
    private final Browsers withoutHttp2;
    private Browsers browsers;
    private Duration left;
    private boolean mayReplaceBrowser = true;
    private boolean mayLeaveHttp2;
    private boolean reachedPage;

    Attempts(Visit asked, Browsers browsers, Browsers withoutHttp2) {
        this.asked = asked;
        this.browsers = browsers;
        this.withoutHttp2 = withoutHttp2;
        this.left = asked.options().timeout();
        // A second browser cannot have the first one's profile.
        BackendSettings settings = asked.settings();
        this.mayLeaveHttp2 = !settings.attach() && settings.profileDir().isEmpty();
    }

    Bundle.Builder run() throws InterruptedException {
        try {
            return load(asked);
        } catch (MdbException first) {
            Optional<Visit> atWww = asked.atWww();
            if (reachedPage || !isUnreachable(first) || left.isNegative() || atWww.isEmpty()) {
                throw first;
            }
            try {
                return load(atWww.get());
            } catch (MdbException second) {
                // Of two hosts that give nothing, the caller wants to hear of the one that was asked for.
                throw reachedPage || second.kind() == Kind.CANCELLED ? second : first;
            }
        }
    }

    private static boolean isUnreachable(MdbException failure) {
        return failure.kind() == Kind.DNS || failure.kind() == Kind.REFUSED;
    }

    private Bundle.Builder load(Visit visit) throws InterruptedException {
        boolean failedOnHttp2 = false;
        Browsers source = browsers;
        Tabs tabs = source.acquire();
        try {
            CdpTab tab = tabs.take(visit.isolated());
            Deadline end = Deadline.after(left);
            PageLoad load = new PageLoad(tab, tabs, visit);
            try {
                return load.run(left);
            } finally {
                left = Duration.ofNanos(end.remainingNanos());
                reachedPage = load.reachedPage();
                failedOnHttp2 = load.failedOnHttp2();
                // What an action has done on the server cannot be known, so it is never done again.
                mayReplaceBrowser &= !load.acted();
                tabs.giveBack(tab, visit.isolated(), load.leftTabReusable());
            }
        } catch (MdbException e) {
            // A tab that crashes is the page's doing. A browser that dies or hangs seldom is.
            boolean browsersFault = e.kind() != Kind.CANCELLED && e.kind() != Kind.OUT_OF_MEMORY && !tabs.isHealthy();
            if (left.isNegative()) {
                throw e;
            } else if (browsersFault && mayReplaceBrowser) {
                mayReplaceBrowser = false;
            } else if (failedOnHttp2 && mayLeaveHttp2) {
                mayLeaveHttp2 = false;
                browsers = withoutHttp2;
            } else {
                throw e;
            }
            System.getLogger(CdpCapturer.class.getName())
                    .log(
                            System.Logger.Level.DEBUG,
                            "A capture {0} ({1}), and is tried again",
                            failedOnHttp2 ? "failed on HTTP/2" : "lost its browser",
                            e.kind());
        } finally {
            source.release(tabs);
        }
        return load(visit);
    }
}
