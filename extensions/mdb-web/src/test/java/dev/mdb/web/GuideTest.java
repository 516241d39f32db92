package dev.mdb.web;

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

class GuideTest {
    private static final String IMPORTS = "import dev.mdb.*; import dev.mdb.bundle.*; import dev.mdb.policy.*;"
            + "import dev.mdb.spi.*; import dev.mdb.web.*; import java.nio.file.*; import java.util.*;";

    @Test
    void theGuidesJavaCompiles(@TempDir Path folder) throws IOException {
        List<String> snippets = Pattern.compile("(?ms)^```java\n(.*?)^```$")
                .matcher(Files.readString(Path.of("../../docs/web.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(snippets).isNotEmpty();
        for (String snippet : snippets) {
            Path file = Files.writeString(
                    folder.resolve("Snippet.java"), IMPORTS + "class Snippet { void run() {\n" + snippet + "}}");
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, "-proc:none", file.toString());
            assertThat(status).as(errors.toString(UTF_8)).isZero();
        }
    }
}
