package dev.mdb.cdp;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.CaptureMode;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureRequest;
import java.util.Objects;
import java.util.Optional;

/** The capture procedure, over any {@link CdpSession} with a tab. Thread-safe; a tab takes one call at a time. */
public final class PageCapture {
    private final String backend;
    private final BackendSettings settings;

    private PageCapture(String backend, BackendSettings settings) {
        this.backend = backend;
        this.settings = settings;
    }

    /**
     * Returns the procedure with the policy and cookies of these settings.
     *
     * @param backend the name that bundles record
     * @throws MdbException {@code BAD_SETTING} if the settings have an address guard
     */
    public static PageCapture of(String backend, BackendSettings settings) {
        requireSupported(settings);
        return new PageCapture(Objects.requireNonNull(backend, "backend"), settings);
    }

    static void requireSupported(BackendSettings settings) {
        if (settings.addressGuard().isPresent()) {
            throw Failures.of(
                    Kind.BAD_SETTING,
                    "this backend cannot enforce an address guard",
                    "remove the guard, and restrict the browser's network by other means");
        }
    }

    /**
     * Loads a page in a new, blank tab, waits until it is done, and records it. The tab is left unfit for other use:
     * close it afterwards.
     *
     * @throws MdbException if there is no page to report
     */
    public Bundle load(CdpSession tab, CaptureRequest request) {
        return Failures.about(request.target().toString(), () -> load(tab, request, SuppliedPage.of(request.target())));
    }

    Bundle load(CdpSession tab, CaptureRequest request, Optional<SuppliedPage> supplied) {
        try (TabDriver driver = new TabDriver(tab)) {
            return new PageLoad(driver, request, supplied, settings)
                    .run()
                    .backend(backend)
                    .mode(mode())
                    .build();
        }
    }

    /**
     * Records what a tab shows now, without loading, waiting or scrolling, and leaves it as it was. Of the options,
     * only the timeout, the selectors and the screenshot apply. The bundle's status is 0, and its mode follows the
     * settings: set it yourself if the tab has the user's cookies from elsewhere.
     *
     * @throws MdbException if the tab cannot be read
     */
    public Bundle snapshot(CdpSession tab, CaptureOptions options) {
        return Failures.about(null, () -> {
            try (TabDriver driver = new TabDriver(tab)) {
                driver.setDeadline(Deadline.after(options.timeout()));
                return new PageReader(driver, options, settings.policy())
                        .readUndisturbed()
                        .backend(backend)
                        .mode(mode())
                        .build();
            }
        });
    }

    private CaptureMode mode() {
        return settings.cookies().isPresent() ? CaptureMode.AUTHENTICATED : CaptureMode.PRIVATE;
    }
}
