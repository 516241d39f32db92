package dev.mdb.cli.doctor;

import static java.util.stream.Collectors.joining;

import dev.mdb.Target;
import dev.mdb.cli.command.Failure;
import dev.mdb.policy.PublicAddresses.Resolver;
import java.io.IOException;
import java.net.IDN;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whether a host's name resolves, and its ports answer. Nothing is sent to them. */
record HostCheck(String host, List<Integer> ports) {
    private static final Duration DNS_WAIT = Duration.ofSeconds(3);
    private static final Duration TCP_WAIT = Duration.ofSeconds(2);
    private static final int MAX_ADDRESSES = 4;
    private static final Pattern AUTHORITY = Pattern.compile("https?://(?:[^/?#]*@)?(\\[.*?]|[^:/?#]+)(?::(\\d+))?");

    /** Takes the port that the text names, or else both of the web's. */
    static HostCheck of(String typed) {
        Matcher parts = AUTHORITY.matcher(Target.url(typed).url());
        if (!parts.lookingAt()) {
            throw new Failure(typed + ": this names no host; give one such as example.com");
        }
        return new HostCheck(
                parts.group(1).toLowerCase(Locale.ROOT),
                parts.group(2) == null ? List.of(443, 80) : List.of(Integer.valueOf(parts.group(2))));
    }

    void run(Findings findings, Resolver resolver) {
        List<InetAddress> addresses = resolve(findings, resolver);
        if (!addresses.isEmpty()) {
            findings.ok(
                    "dns",
                    host + " is "
                            + addresses.stream()
                                    .map(InetAddress::getHostAddress)
                                    .collect(joining(", ")));
            ports.forEach(port -> connect(findings, addresses, port));
        }
    }

    /** The system's resolver takes no deadline, so it runs on a thread that can be left behind. */
    private List<InetAddress> resolve(Findings findings, Resolver resolver) {
        FutureTask<List<InetAddress>> lookup = new FutureTask<>(() -> resolver.resolve(IDN.toASCII(host)));
        Thread thread = new Thread(lookup, "mdb-doctor-dns");
        thread.setDaemon(true);
        thread.start();
        try {
            return lookup.get(DNS_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            findings.fail("dns", host + " does not resolve; check its spelling, and your network");
        } catch (TimeoutException e) {
            findings.fail(
                    "dns",
                    "no answer for " + host + " in " + DNS_WAIT.toSeconds() + " s; check your name servers or VPN");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            findings.fail("dns", "interrupted");
        }
        lookup.cancel(true);
        return List.of();
    }

    /** A closed port is only a warning: few hosts need both, and the fault is seldom on this machine. */
    private static void connect(Findings findings, List<InetAddress> addresses, int port) {
        String reason = "";
        for (InetAddress address : addresses.subList(0, Math.min(addresses.size(), MAX_ADDRESSES))) {
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(address, port), (int) TCP_WAIT.toMillis());
                findings.ok("tcp", "port " + port + " is open on " + address.getHostAddress());
                return;
            } catch (IOException e) {
                reason = String.valueOf(e.getMessage());
            }
        }
        findings.warn(
                "tcp",
                "port " + port + " does not answer (" + reason + "); the site may be down, or a firewall in the way");
    }
}
