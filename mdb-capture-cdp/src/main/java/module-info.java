import org.jspecify.annotations.NullMarked;

/** Captures pages with an installed Chromium, over the DevTools protocol. */
@NullMarked
module dev.mdb.cdp {
    requires transitive dev.mdb;
    requires com.fasterxml.jackson.core;
    requires java.net.http;

    exports dev.mdb.cdp;

    provides dev.mdb.spi.CaptureBackend with
            dev.mdb.cdp.CdpBackend;
}
