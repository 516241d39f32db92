package dev.mdb.spi;

/**
 * A way to load pages. Found by {@link java.util.ServiceLoader}, or given to {@link dev.mdb.Mdb.Builder}. Creating one
 * must be cheap, since backends that are not chosen are created too.
 */
public interface CaptureBackend {
    /** The name by which users pick it, in lower case. */
    String name();

    /** Of several backends, the highest wins: {@code cdp} has 0, and a plugin 100 unless it says otherwise. */
    default int priority() {
        return 100;
    }

    /**
     * Returns a capturer, which the caller closes. Costly work, such as starting a browser, waits for the first capture.
     *
     * @throws dev.mdb.MdbException {@code BAD_SETTING} if this backend cannot honour the settings
     */
    PageCapturer open(BackendSettings settings);
}
