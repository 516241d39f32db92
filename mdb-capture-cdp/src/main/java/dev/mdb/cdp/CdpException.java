package dev.mdb.cdp;

/** The browser refused a command of a {@link CdpSession}. */
public final class CdpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates a failure from the command's name and the browser's words. */
    public CdpException(String method, String reason) {
        super(method + ": " + reason);
    }
}
