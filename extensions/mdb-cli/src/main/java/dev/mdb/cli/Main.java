package dev.mdb.cli;

import dev.mdb.Mdb;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import dev.mdb.cli.daemon.Launcher;
import dev.mdb.engine.Environment;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The process's entry point, which makes the {@link Context} of its one caller. */
public final class Main {
    private Main() {}

    /** Runs the command line, and exits with its status. */
    public static void main(String[] args) {
        // System.out would hide a failed write, and encode for the locale.
        Streams streams = new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                isTerminal("out") && isTerminal("in"),
                isTerminal("out"),
                isTerminal("err"));
        // What a plugin or a library prints must not get into a document, or into a protocol.
        System.setOut(System.err);
        Context context = new Context(
                streams,
                Environment.ofThisProcess(),
                Mdb::builder,
                Optional.ofNullable(System.getProperty("mdb.browserSetup")).map(Path::of));
        System.exit(Startup.run(context, Launcher.ofThisProcess(), List.of(args)));
    }

    /** Java cannot ask about a single stream, so the launcher says; without it, the console stands for both. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is asked where it exists.
    private static boolean isTerminal(String stream) {
        String known = System.getProperty("mdb.terminal." + stream);
        if (known != null) {
            return Boolean.parseBoolean(known);
        }
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
