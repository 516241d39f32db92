package dev.mdb.cli;

import dev.mdb.MdbException;
import dev.mdb.bundle.Bundle;
import dev.mdb.bundle.NodeTree;
import dev.mdb.cdp.CdpBackend;
import dev.mdb.cdp.SharedBrowsers;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.daemon.DaemonClient;
import dev.mdb.cli.daemon.Launcher;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import dev.mdb.spi.BackendSettings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Takes a command to its result by the quickest way: through the daemon, or with a browser that starts at once. */
final class Startup {
    private static final List<String> DAEMON_RUN = List.of("daemon", "run");

    private Startup() {}

    static int run(Context context, Optional<Launcher> launcher, List<String> args) {
        try {
            OptionalInt served = launcher.isPresent() ? inDaemon(context, launcher.get(), args) : OptionalInt.empty();
            return served.isPresent() ? served.getAsInt() : here(context, args);
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            context.streams().note(Failure.describe(e));
            return 1;
        }
    }

    private static OptionalInt inDaemon(Context context, Launcher launcher, List<String> args) {
        Environment environment = context.environment();
        if (DaemonClient.isOff(environment)
                || args.indexOf("daemon") == 0
                || Glance.needsItsOwnProcess(args, environment)) {
            return OptionalInt.empty();
        }
        // What a terminal gets depends on the flags, so there the guess is not good enough.
        return new DaemonClient(context)
                .run(
                        launcher,
                        args,
                        () -> (!context.streams().outIsTerminal() && Glance.loadsAPage(args, environment))
                                || Cli.forDaemon(context, args).isPresent());
    }

    private static int here(Context context, List<String> args) {
        String[] words = args.toArray(new String[0]);
        boolean daemon = args.equals(DAEMON_RUN);
        if (!daemon && !Glance.loadsAPage(args, context.environment())) {
            return Cli.run(context, words);
        }
        try (SharedBrowsers browsers = SharedBrowsers.of(new CdpBackend())) {
            usualBrowser(context.environment()).ifPresent(browsers::startEarly);
            Thread warming = new Thread(Startup::warmCompiler, "mdb-warm-compiler");
            warming.setDaemon(true);
            warming.start();
            if (daemon) {
                Runtime.getRuntime().addShutdownHook(new Thread(browsers::close));
            }
            return Cli.run(
                    new Context(
                            context.streams(),
                            context.environment(),
                            () -> context.library().get().backend(browsers),
                            context.browserSetup()),
                    words);
        }
    }

    /** A first compile loads classes, patterns and the model, and need not wait for the page to do so. */
    private static void warmCompiler() {
        NodeTree tree = NodeTree.builder()
                .open("main")
                .element("h1", "Tides")
                .element("p", "High water is at six, and the ebb runs until a little after noon.")
                .build();
        new MarkdownCompiler()
                .compile(Bundle.builder("https://tides.example/").tree(tree).build())
                .markdown();
    }

    private static Optional<BackendSettings> usualBrowser(Environment environment) {
        try {
            EngineSettings settings = EngineSettings.from(environment).build();
            return Optional.of(BackendSettings.builder()
                    .browser(settings.browser().orElse(null))
                    .sandbox(settings.sandbox())
                    .proxy(settings.proxy().orElse(null))
                    .proxyRules(environment.proxyRules().orElse(null))
                    .build());
        } catch (MdbException badVariable) {
            // The command reports it.
            return Optional.empty();
        }
    }
}
