package dev.mdb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.cdp.CdpBrowser;
import dev.mdb.spi.BackendSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A build made of the classes under test, which the real launcher runs for a user with a home folder of its own. */
final class Installation {
    Path folder;

    private final Path home;
    private final Path build;
    private final List<Process> commands = new ArrayList<>();

    /** Installs a build, over any that is there. */
    Installation(Path home) throws IOException {
        this.home = home;
        this.folder = home;
        this.build = Files.createDirectories(home.resolve("build"));
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        main.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        Files.deleteIfExists(build.resolve("mdb-cli.jar"));
        new JarOutputStream(Files.newOutputStream(build.resolve("mdb-cli.jar")), manifest).close();
        LauncherTest.script(
                home.resolve("browser"), "exec '" + CdpBrowser.executable(BackendSettings.defaults()) + "' \"$@\"");
    }

    Path socket() {
        return home.resolve(".mdb/daemon.sock");
    }

    /** From now on, only a browser that is already running can load a page. */
    void forbidOtherBrowsers() throws IOException {
        LauncherTest.script(home.resolve("browser"), "exit 1");
    }

    Shell.Result run(String... args) throws Exception {
        return run(Map.of(), args);
    }

    Shell.Result run(Map<String, String> variables, String... args) throws Exception {
        return finish(start(variables, args));
    }

    Process start(String... args) throws IOException {
        return start(Map.of(), args);
    }

    private Process start(Map<String, String> variables, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Shell.ROOT.resolve("extensions/mdb-cli/launcher/start.sh").toString(), build.toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH", System.getenv("PATH"),
                        "HOME", home.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "MDBROWSE_CHROME", home.resolve("browser").toString(),
                        "MDBROWSE_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1",
                        // Even if this JVM is killed, no daemon stays for long.
                        "MDBROWSE_DAEMON_IDLE", "120"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        commands.add(process);
        return process;
    }

    static Shell.Result finish(Process process) throws Exception {
        assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        return new Shell.Result(
                process.exitValue(),
                new String(process.getInputStream().readAllBytes(), UTF_8),
                new String(process.getErrorStream().readAllBytes(), UTF_8));
    }

    /** The daemons that run from this home folder. */
    List<ProcessHandle> daemons() {
        return ProcessHandle.allProcesses()
                .filter(process -> {
                    String line = String.join(" ", process.info().arguments().orElse(new String[0]));
                    return line.contains(" -jar " + home + "/") && line.endsWith(" daemon run");
                })
                .toList();
    }

    ProcessHandle daemon() {
        List<ProcessHandle> all = daemons();
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    void endEverything() throws InterruptedException {
        commands.forEach(Process::destroyForcibly);
        for (ProcessHandle daemon : daemons()) {
            daemon.destroy();
            awaitEnd(daemon);
        }
    }

    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    static void awaitEnd(ProcessHandle process) throws InterruptedException {
        for (int i = 0; i < 3000 && isRunning(process); i++) {
            Thread.sleep(20);
        }
        assertThat(isRunning(process)).isFalse();
    }
}
