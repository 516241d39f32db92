package dev.mdb.web;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import java.util.Optional;

/**
 * Reads a site from its own data, such as a JSON API, in place of a browser. Thread-safe, and cheap to create. Give one
 * to {@link Web.Builder#adapter}; the command line also finds those of its plugins by {@link java.util.ServiceLoader}.
 *
 * <p>An adapter is not asked when the caller wants what only a browser gives: a window, a wait, a selector or a
 * screenshot.
 */
public interface SiteAdapter {
    /** The name that its bundles record as their backend. */
    String name();

    /** Whether it reads pages of this host, in lower case. It is asked about every address, so it does no work. */
    boolean handles(String host);

    /**
     * Describes the page, or returns empty to leave it to the browser. An {@link MdbException} also leaves it to the
     * browser, with a note. The bundle's backend, mode and requested address are filled in afterwards.
     */
    Optional<Bundle> read(String url, CaptureOptions options, Fetcher fetcher);
}
