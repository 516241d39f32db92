package dev.mdb.cdp.internal.load;

import dev.mdb.CaptureOptions;
import dev.mdb.cdp.internal.tab.Scripts;
import dev.mdb.cdp.internal.tab.TabDriver;
import dev.mdb.cdp.internal.wire.Failures;
import dev.mdb.spi.Addresses;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Brings a document to the state in which it is read: awaited, at rest, scrolled through, and with its images. */
record Readiness(TabDriver tab, Navigation navigation, Settler settler, Visit visit) {
    private static final Duration POLICY_WAIT = Duration.ofSeconds(6);
    private static final Duration IMAGE_WAIT = Duration.ofSeconds(5);

    /**
     * Returns whether the document is whole, or false if it was still growing or loading at a bound.
     *
     * @throws dev.mdb.cdp.CdpException if the document is replaced meanwhile
     */
    boolean await() {
        CaptureOptions options = visit.options();
        settler.follow();
        options.waitFor().ifPresentOrElse(selector -> awaitMatch(selector, options.timeout()), this::awaitPolicyMatch);
        boolean whole = settler.settle(!options.scroll());
        if (options.scroll() && options.javaScript()) {
            whole &= settler.scrollThrough();
        }
        if (options.screenshot()) {
            settler.await(Scripts.reader("loadImages"), IMAGE_WAIT);
        }
        return whole;
    }

    // Nothing comes later to a page that cannot run scripts or was saved as it stood, nor to an error page.
    private void awaitPolicyMatch() {
        Optional<String> selector = visit.rulesAt(navigation.url()).waitFor();
        if (selector.isPresent()
                && visit.options().javaScript()
                && !visit.options().offline()
                && visit.supplied().isEmpty()
                && navigation.response().status < 400) {
            if (Scripts.inPage(tab, Scripts.reader("firstInvalid", List.of(selector.get())))
                    .isPresent()) {
                throw Failures.badPolicySelector(selector.get(), Addresses.host(navigation.url()));
            }
            awaitMatch(selector.get(), POLICY_WAIT);
        }
    }

    private void awaitMatch(String selector, Duration most) {
        // The match may be in a section that has yet to be made to load.
        settler.await(Scripts.reader("exists", selector) + " || " + Settler.LOAD_DEFERRED, most);
    }
}
