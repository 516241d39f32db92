package dev.mdb.cdp;

import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.PageCapturer;
import java.util.List;

/**
 * The backend named {@code cdp}: it launches an installed Chrome, Chromium, Edge or Brave. {@link dev.mdb.Mdb} finds it
 * by itself; build one only to change its settings. Immutable.
 *
 * <pre>{@code
 * Mdb.builder().backend(CdpBackend.builder().sharedContext(true).build()).build();
 * }</pre>
 */
public final class CdpBackend implements CaptureBackend {
    private final boolean sharedContext;
    private final List<String> browserFlags;

    /** Creates the backend with its defaults. */
    public CdpBackend() {
        this(builder());
    }

    private CdpBackend(Builder builder) {
        this.sharedContext = builder.sharedContext;
        this.browserFlags = builder.browserFlags;
    }

    /** Starts a builder. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public String name() {
        return "cdp";
    }

    @Override
    public int priority() {
        return 0;
    }

    @Override
    public PageCapturer open(BackendSettings settings) {
        return new CdpCapturer(
                PageCapture.of(name(), settings),
                settings.maxTabs(),
                () -> CdpBrowser.launch(settings, browserFlags),
                sharedContext ? CdpBrowser::openTab : CdpBrowser::openIsolatedTab);
    }

    /** Builds {@link CdpBackend} values. Not thread-safe. */
    public static final class Builder {
        private boolean sharedContext;
        private List<String> browserFlags = List.of();

        private Builder() {}

        /**
         * Lets captures share cookies, storage and cache, which is faster for a batch or a crawl. By default each
         * capture has a fresh browser context.
         */
        public Builder sharedContext(boolean sharedContext) {
            this.sharedContext = sharedContext;
            return this;
        }

        /** Adds to the browser's command line, such as {@code --no-sandbox} in a container that forbids the sandbox. */
        public Builder browserFlags(List<String> flags) {
            this.browserFlags = List.copyOf(flags);
            return this;
        }

        /** Returns the immutable value. */
        public CdpBackend build() {
            return new CdpBackend(this);
        }
    }
}
