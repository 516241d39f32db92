package dev.mdb.cdp;

/** The browser refused a command of a {@link CdpSession}. */
public final class CdpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String method;
    private final String reason;

    /** Creates a failure from the command's name and the browser's words. */
    public CdpException(String method, String reason) {
        super(method + ": " + reason);
        this.method = method;
        this.reason = reason;
    }

    /** The command, such as {@code Page.navigate}. */
    public String method() {
        return method;
    }

    /** Why it was refused, in the browser's words. */
    public String reason() {
        return reason;
    }
}
