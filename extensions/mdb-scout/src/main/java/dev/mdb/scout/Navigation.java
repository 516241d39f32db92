package dev.mdb.scout;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.cdp.CdpValue;
import dev.mdb.scout.internal.Waits;
import dev.mdb.scout.internal.text.Secrets;
import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** Takes a tab to an address, and words what went wrong. */
@SuppressWarnings("FutureReturnValueIgnored") // Stopping matters only for its effect.
final class Navigation {
    private final Tab tab;
    private final Session session;
    private final Page page;

    Navigation(Tab tab) {
        this.tab = tab;
        this.session = tab.session;
        this.page = tab.page;
    }

    Effect goTo(String url) {
        String address = url.strip().equals("about:blank") ? "about:blank" : addressOf(url);
        if (page.dialog().isPresent()) {
            tab.dismissDialog();
        }
        return tab.act(() -> {
            int before = session.store.lastId();
            page.leaving = true;
            try {
                CdpValue reply = navigate(address);
                String error = reply.get("errorText").asString();
                // A download or an empty answer leaves the page as it is, and an error status is a page too.
                if (!Set.of("", "net::ERR_ABORTED", "net::ERR_HTTP_RESPONSE_CODE_FAILURE")
                        .contains(error)) {
                    Waits.until(Duration.ofSeconds(2), () -> !page.loading);
                    String lastHop = session.store.after(before, tab.id()::equals).stream()
                            .filter(hop -> hop.type() == DataRecord.Type.DOCUMENT)
                            .reduce((earlier, later) -> later)
                            .map(DataRecord::url)
                            .orElse(address);
                    MdbException cause = session.browser.loadFailure(lastHop, error);
                    throw new MdbException(
                            cause.kind(), Secrets.maskUrl(address), cause.problem(), cause.remedy(), cause);
                }
                Waits.until(
                        Page.TIMEOUT,
                        () -> page.parsed || page.closed || page.dialog().isPresent());
            } finally {
                page.leaving = false;
            }
        });
    }

    private CdpValue navigate(String address) {
        try {
            return page.call("Page.navigate", Map.of("url", address));
        } catch (MdbException e) {
            // Until it is stopped, a navigation that hangs holds back every other command.
            page.main.session().send("Page.stopLoading", Map.of());
            throw e;
        }
    }

    private String addressOf(String typed) {
        Target target = Target.url(typed);
        if (target.file().isPresent()
                && session.settings.browser().addressGuard().isPresent()) {
            throw new MdbException(Kind.BLOCKED, typed, "the address guard refuses files", "give a web address");
        }
        return target.feed().orElse(target).url();
    }
}
