package dev.mdb.cli.daemon;

import dev.mdb.cli.socket.SocketFiles;
import dev.mdb.engine.Environment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The script that started this JVM, and so can start another like it. Without one there is no daemon.
 *
 * @param build the folder of the jars
 */
public record Launcher(String script, String build, String umask) {
    /** What Java and the browser take from their own process, so that no request can bring it along. */
    private static final List<String> PROCESS_VARIABLES = List.of(
            "HOME",
            "TZ",
            "LANG",
            "LANGUAGE",
            "LC_ALL",
            "LC_CTYPE",
            "CHROME_PATH",
            "MDBROWSE_JAVA_OPTIONS",
            "JDK_JAVA_OPTIONS",
            "JAVA_TOOL_OPTIONS",
            "SSL_CERT_FILE",
            "SSL_CERT_DIR",
            "all_proxy",
            "auto_proxy",
            "http_proxy",
            "https_proxy",
            "no_proxy",
            "ALL_PROXY",
            "HTTP_PROXY",
            "HTTPS_PROXY",
            "NO_PROXY");

    // Without a session or a job of its own, the daemon would end with the terminal or on the command's Ctrl-C.
    private static final String DETACH =
            "command -v setsid >/dev/null && exec setsid \"$@\"; set -m; trap '' HUP; \"$@\" & wait $!";

    public static Optional<Launcher> ofThisProcess() {
        String script = System.getProperty("mdb.launcher");
        return script == null
                ? Optional.empty()
                : Optional.of(
                        new Launcher(script, System.getProperty("mdb.build", ""), System.getProperty("mdb.umask", "")));
    }

    /** Describes this process. One with the same stamp gives the same result for the same request. */
    public String stamp(Environment environment) {
        StringBuilder stamp = new StringBuilder(build);
        stamp.append('\n').append(System.getProperty("java.home")).append('\n').append(umask);
        // An installed copy is upgraded in place, to jars that may bear the same date.
        try {
            BasicFileAttributes jar = Files.readAttributes(Path.of(build, "mdb-cli.jar"), BasicFileAttributes.class);
            stamp.append(jar.fileKey()).append(jar.lastModifiedTime().toMillis());
        } catch (IOException removed) {
            stamp.append('?');
        }
        for (String name : PROCESS_VARIABLES) {
            stamp.append('\n').append(environment.variable(name).orElse(""));
        }
        // A command in a sandbox must not get the network or the files of a daemon outside it, nor the reverse.
        for (String namespace : List.of("/proc/self/ns/net", "/proc/self/ns/mnt")) {
            try {
                stamp.append('\n').append(Files.readSymbolicLink(Path.of(namespace)));
            } catch (IOException notLinux) {
                stamp.append('\n');
            }
        }
        return stamp.toString();
    }

    /** Starts {@code mdb daemon run} in the background. */
    Process startDaemon(Environment environment, SocketFiles files) throws IOException {
        files.open(files.log()).close();
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", DETACH, "mdb", script, build, "daemon", "run")
                .directory(new File("/"))
                .redirectInput(new File("/dev/null"))
                .redirectOutput(files.log().toFile())
                .redirectErrorStream(true);
        Map<String, String> variables = builder.environment();
        variables.clear();
        variables.putAll(environment.variables());
        variables.put("MDBROWSE_RUNTIME", files.folder().toString());
        return builder.start();
    }
}
