package dev.mdb.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.MdbException;
import dev.mdb.cli.FakeBrowser;
import dev.mdb.cli.Shell;
import dev.mdb.cli.command.Streams;
import dev.mdb.policy.PublicAddresses.Resolver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
    @TempDir
    Path home;

    @Test
    void aSoundSetUpPassesAndAClosedPortOnlyWarns() throws IOException {
        Files.writeString(home.resolve("c.txt"), "127.0.0.1\tFALSE\t/\tFALSE\t0\tsid\ts3cret\n");
        String host;
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            host = "127.0.0.1:" + server.getLocalPort();
            assertThat(new Shell(home).run("doctor", host, "--cookies", "c.txt").ok())
                    .containsSubsequence(
                            "ok    java", "cdp", "1 for 127.0.0.1", "in Chromium ", "ok    dns", "ok    tcp")
                    .doesNotContain("s3cret");
        }
        assertThat(new Shell(home, new FakeBrowser()).run("doctor", host).ok()).contains("warn  tcp");
    }

    @Test
    void eachFaultIsALineAndFailsTheCommand() throws IOException {
        Shell shell = new Shell(home, request -> {
            throw new MdbException(MdbException.Kind.NO_BROWSER, null, "no browser", "install one");
        });
        assertThat(shell.run("doctor").out()).contains("FAIL  browser   no browser; install one");
        shell.environment.put(
                "MDBROWSE_POLICY",
                Files.writeString(home.resolve("p.json"), "[]").toString());
        Shell.Result result = shell.run("doctor", "--cookies", "gone.txt");
        assertThat(result.out()).containsSubsequence("FAIL  policy", "p.json:1:1", "FAIL  cookies", "no such file");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aSandboxThatIsOffAndASnapAreNamed() throws IOException {
        Path snap = Files.createFile(
                Files.createDirectories(home.resolve("snap/bin")).resolve("chromium"));
        assertThat(snap.toFile().setExecutable(true)).isTrue();
        Shell shell = new Shell(home, new FakeBrowser());
        assertThat(shell.run("doctor", "--no-sandbox", "--browser", snap.toString())
                        .ok())
                .containsSubsequence("warn  sandbox   off, by --no-sandbox", "warn  snap", "assistant");
        assertThat(shell.settings.sandbox()).isFalse();

        assertThat(shell.run("doctor").ok()).doesNotContain("--no-sandbox");
        assertThat(shell.settings.sandbox()).isTrue();
        shell.environment.put("MDBROWSE_NO_SANDBOX", "1");
        shell.run("doctor").ok();
        assertThat(shell.settings.sandbox()).isFalse();
    }

    @Test
    void aDeadNameAndASilentNameServerAreToldApart() {
        assertThat(lookUp(name -> {
                    throw new UnknownHostException(name);
                }))
                .startsWith("FAIL  dns       dead.example does not resolve");
        assertThat(lookUp(name -> {
                    while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                    return List.of();
                }))
                .startsWith("FAIL  dns       no answer");
    }

    @Test
    void anAddressGivesItsHostAndPort() {
        assertThat(HostCheck.of("A.example/x:1")).isEqualTo(new HostCheck("a.example", List.of(443, 80)));
        assertThat(HostCheck.of("http://u:p@[::1]:81/")).isEqualTo(new HostCheck("[::1]", List.of(81)));
    }

    private static String lookUp(Resolver resolver) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HostCheck.of("dead.example")
                .run(new Findings(new Streams(InputStream.nullInputStream(), out, out, false, false)), resolver);
        return out.toString(UTF_8);
    }
}
