package dev.mdb.cdp;

/** A session with one tab of a {@link CdpBrowser}. */
public interface CdpTab extends CdpSession, AutoCloseable {
    /** The tab's name in the protocol's {@code Target} domain. */
    String targetId();

    /** Closes a tab that this client opened, and only detaches from any other. It does not wait. */
    @Override
    void close();
}
