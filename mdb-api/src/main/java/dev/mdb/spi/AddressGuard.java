package dev.mdb.spi;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;

/**
 * Decides where a capture may connect, for servers that fetch what strangers ask for. With any guard, a backend also
 * refuses {@code file:} addresses. Thread-safe.
 */
@FunctionalInterface
public interface AddressGuard {
    /** Returns why the connection is refused, or empty to allow it. {@code address} is what the host resolved to. */
    Optional<String> refusal(String host, InetAddress address, int port);

    /**
     * Returns the addresses of a host name or literal. A backend connects only to addresses that came from here and
     * passed {@link #refusal}, so a name that resolves differently a second time gains nothing.
     */
    default List<InetAddress> resolve(String host) throws UnknownHostException {
        return List.of(InetAddress.getAllByName(host));
    }
}
