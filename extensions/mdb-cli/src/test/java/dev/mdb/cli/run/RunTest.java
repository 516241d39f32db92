package dev.mdb.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.cli.Shell;
import dev.mdb.scout.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code mdb run}, with its real background process and browser. */
class RunTest {
    @TempDir
    static Path home;

    private static Shop shop;
    private static Shell shell;

    @BeforeAll
    static void start() throws Exception {
        shop = new Shop();
        shell = new Shell(home);
        shell.environment.putAll(Map.of("HEADLESS", "true", "BH_AGENT_WORKSPACE", "workspace", "SHOP", shop.url("/")));
    }

    @AfterAll
    static void stop() {
        shop.close();
        shell.run("run", "--stop").ok();
        assertThat(home.resolve(".mdb/run/default.sock")).doesNotExist();
        assertThat(shell.run("run", "--stop").err()).contains("was not running");
    }

    @Test
    void theSecondScriptHasTheTabAndTheHelperOfTheFirst() throws IOException {
        String tab = shell.pipe("""
                var tab = newTab(env("SHOP"));
                js("window.visits = 41");
                Files.writeString(workspace().resolve("agent_helpers.jsh"), \"""
                    List<String> search(String words) {
                        fillInput("Search lamps", words);
                        return pressKey("Enter").addedLines();
                    }
                    String markdown() { return "mine"; }
                    \""");
                print(tab.id())
                """, "run").ok();
        Path note = Files.createDirectories(home.resolve("workspace/domain-skills/127.0.0.1"))
                .resolve("shop.md");
        Files.writeString(note, "Prices are in cents.");
        Files.writeString(home.resolve("workspace/.env"), "\uFEFFBH_DOMAIN_SKILLS = \"1\"\r\n");
        Files.writeString(home.resolve("photo.txt"), "é🐴");

        String second = shell.pipe("""
                print(currentTab().id());
                print(js("++visits").asInt());
                print(search("lamp").size() + " " + markdown());
                print(uploadFile("Photo", "photo.txt").addedLines());
                print(drainEvents().stream().anyMatch(e -> e.get("method").asString().equals("Network.responseReceived")));
                screenshot("shop.png");
                gotoUrl(env("SHOP") + "about");
                """, "run").ok();

        assertThat(second).isEqualTo(tab + "42\n2 mine\nReceived é🐴\ntrue\ndomain skill: " + note.toRealPath() + "\n");
        assertThat(home.resolve("shop.png")).isNotEmptyFile();
        assertThat(shell.pipe("print(1)", "run", "--profile-dir", "other").failure(1))
                .contains("other browser settings");
    }

    @Test
    void anErrorShowsItsLine() {
        Shell.Result thrown = shell.pipe("""
                \uFEFF// Saved on Windows.\r
                print("before");\r
                \r
                for (int i = 0; i < 2; i++) {\r
                    Integer.parseInt("x");\r
                }\r
                print("after");\r
                """, "run");
        assertThat(thrown).isEqualTo(new Shell.Result(1, "before\n", """
                mdb: script line 5: Integer.parseInt("x");
                mdb: NumberFormatException: For input string: "x"
                """));

        Shell.Result rejected = shell.pipe("int a = 1; /* two\nlines */ if (a > 0) {\n  nothing();\n}", "run");
        assertThat(rejected.status()).isOne();
        assertThat(rejected.err()).contains("script line 3: nothing();", "cannot find symbol");
        assertThat(shell.pipe("print(1);\nif (true) {", "run").err()).contains("script line 2");
        assertThat(shell.pipe("exit(3);\nprint(1)", "run")).isEqualTo(new Shell.Result(3, "", ""));
    }

    @Test
    void refusesWhatItCannotRun() {
        assertThat(shell.pipe(" \n", "run").failure(1)).contains("no script");
        assertThat(shell.pipe("1", "run", "--name", "../x").failure(2)).contains("letters");
    }
}
