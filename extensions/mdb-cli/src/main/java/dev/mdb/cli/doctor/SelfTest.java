package dev.mdb.cli.doctor;

import dev.mdb.Mdb;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Resources;
import dev.mdb.cli.command.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Shows that this build, on this machine, compiles known bundles to known bytes. */
public final class SelfTest {
    /** A bundle's JSON, and the markdown that it compiles to with the default options. */
    record Fixture(String name, String bundle, String golden) {}

    private SelfTest() {}

    public static List<Fixture> packed() {
        return Stream.of("aggregator", "app", "article", "login", "news")
                .map(name -> new Fixture(
                        name,
                        Resources.text("selftest/" + name + ".bundle.json"),
                        Resources.text("selftest/" + name + ".md")))
                .toList();
    }

    /** Prints a line for each fixture, and returns whether all match. */
    public static boolean run(List<Fixture> fixtures, Context context) {
        Streams streams = context.streams();
        int matches = 0;
        try (Mdb mdb = context.library().get().build()) {
            for (Fixture fixture : fixtures) {
                String actual = mdb.compile(Bundle.fromJson(fixture.bundle())).markdown();
                if (actual.equals(fixture.golden())) {
                    matches++;
                    streams.result("ok    " + fixture.name() + "\n");
                } else {
                    streams.result("FAIL  " + fixture.name() + difference(fixture.golden(), actual));
                }
            }
        }
        streams.result(matches + " of " + fixtures.size() + " fixtures match their goldens\n");
        return matches == fixtures.size();
    }

    private static String difference(String golden, String actual) {
        String[] expected = golden.split("\n", -1);
        String[] got = actual.split("\n", -1);
        int at = Arrays.mismatch(expected, got);
        return ", line " + (at + 1) + "\n  golden: " + line(expected, at) + "\n  actual: " + line(got, at) + "\n";
    }

    private static String line(String[] lines, int index) {
        return index < lines.length ? lines[index] : "(the end)";
    }
}
