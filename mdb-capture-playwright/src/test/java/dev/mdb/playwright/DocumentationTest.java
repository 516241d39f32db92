package dev.mdb.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guide to capture is compiled here, the one module that has both backends and the contract. */
class DocumentationTest {
    private static final String IMPORTS = """
            import com.microsoft.playwright.Page; import com.microsoft.playwright.Playwright;
            import dev.mdb.*; import dev.mdb.bundle.*; import dev.mdb.cdp.*; import dev.mdb.compiler.*;
            import dev.mdb.contract.*; import dev.mdb.playwright.*; import dev.mdb.spi.*;
            import java.time.*; import java.util.*; import java.util.concurrent.*;
            """;

    @Test
    void theGuidesJavaCompiles(@TempDir Path folder) throws IOException {
        List<String> snippets = Pattern.compile("(?ms)^```java\n(.*?)^```$")
                .matcher(Files.readString(Path.of("../docs/capture.md")))
                .results()
                .map(match -> "{\n" + match.group(1) + "}\n")
                .toList();
        assertThat(snippets).isNotEmpty();
        Path file = Files.writeString(
                folder.resolve("Snippets.java"),
                IMPORTS + "class Snippets { void run() throws Exception {\n" + String.join("", snippets) + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", file.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
    }
}
