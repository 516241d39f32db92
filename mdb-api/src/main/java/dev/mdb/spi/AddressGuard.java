package dev.mdb.spi;

import java.net.InetAddress;
import java.util.Optional;

/** Decides where a capture may connect, for servers that fetch what strangers ask for. Thread-safe. */
@FunctionalInterface
public interface AddressGuard {
    /** Returns why the connection is refused, or empty to allow it. {@code address} is what the host resolved to. */
    Optional<String> refusal(String host, InetAddress address, int port);
}
