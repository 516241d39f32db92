package dev.mdb.benchmarks.probes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.CompileOptions;
import dev.mdb.Mdb;
import dev.mdb.MdbException;
import dev.mdb.Scope;
import dev.mdb.store.SavedText;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Fetches a list of pages and checks their structure. Argument: {@code [LIST]}, by default the well-known sites. */
public final class LiveProbes {
    private static final Set<MdbException.Kind> UNREACHABLE =
            EnumSet.of(MdbException.Kind.DNS, MdbException.Kind.REFUSED, MdbException.Kind.NETWORK);

    private enum Outcome {
        PASSED,
        FAILED,
        UNREACHABLE
    }

    private LiveProbes() {}

    public static void main(String[] args) {
        Path root = Path.of("").toAbsolutePath();
        Path list = args.length > 0 ? Path.of(args[0]) : root.resolve("benchmarks/probes/live.txt");
        try {
            System.exit(run(list, root, new PrintStream(System.out, true, UTF_8)) ? 0 : 1);
        } catch (IOException | IllegalArgumentException e) {
            String reason = e instanceof NoSuchFileException ? "there is no file " + e.getMessage() : e.getMessage();
            new PrintStream(System.err, true, UTF_8).println("mdb: " + list + " cannot be used: " + reason);
            System.exit(2);
        }
    }

    static boolean run(Path list, Path root, PrintStream out) throws IOException {
        List<Probe> probes = Probe.parse(SavedText.decode(Files.readAllBytes(list)));
        if (probes.isEmpty()) {
            throw new IllegalArgumentException("it lists no page");
        }
        try (Mdb mdb = Mdb.builder()
                .compileOptions(CompileOptions.builder().scope(Scope.MAIN).build())
                .build()) {
            List<Outcome> outcomes = probes.stream()
                    .map(probe -> check(mdb, probe, probe.target(), out))
                    .toList();
            if (outcomes.stream().allMatch(Outcome.UNREACHABLE::equals)) {
                out.println(
                        "No site can be reached, so there seems to be no network. Checking the sample pages instead.");
                outcomes = Probe.parse(Files.readString(root.resolve("benchmarks/probes/samples.txt"))).stream()
                        .map(probe -> check(
                                mdb, probe, root.resolve(probe.target()).toUri().toString(), out))
                        .toList();
            }
            return outcomes.stream().allMatch(Outcome.PASSED::equals);
        }
    }

    private static Outcome check(Mdb mdb, Probe probe, String url, PrintStream out) {
        try {
            List<String> faults = probe.faults(mdb.fetch(url));
            out.println(
                    faults.isEmpty()
                            ? "ok    " + probe.target()
                            : "FAIL  " + probe.target() + ": " + String.join("; ", faults));
            return faults.isEmpty() ? Outcome.PASSED : Outcome.FAILED;
        } catch (MdbException e) {
            out.println("error " + e.getMessage());
            return UNREACHABLE.contains(e.kind()) ? Outcome.UNREACHABLE : Outcome.FAILED;
        }
    }
}
