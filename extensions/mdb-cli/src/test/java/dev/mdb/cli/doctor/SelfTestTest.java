package dev.mdb.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.cli.FakeBrowser;
import dev.mdb.cli.Shell;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Streams;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelfTestTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final Shell shell = new Shell(Shell.ROOT, browser);

    @Test
    void thePackedBundlesCompileToTheirGoldens() {
        Shell.Result result = shell.run("--selftest");
        assertThat(result.out())
                .as("if the change is meant, run extensions/mdb-cli/update-goldens")
                .endsWith("5 of 5 fixtures match their goldens\n");
        assertThat(result.status()).isZero();
        assertThat(browser.requests).isEmpty();
    }

    @Test
    void aDifferenceFailsAndIsShown() {
        String bundle = FakeBrowser.page("https://tides.example/").toJson();
        String golden = shell.pipe(bundle, "compile", "-").ok().replace("# Tides", "# Waves");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Context context = shell.context(new Streams(InputStream.nullInputStream(), out, out, false, false));

        assertThat(SelfTest.run(List.of(new SelfTest.Fixture("tides", bundle, golden)), context))
                .isFalse();
        assertThat(out.toString(UTF_8)).contains("FAIL  tides", "golden: # Waves", "actual: # Tides", "0 of 1");
    }
}
