package dev.mdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mdb.MdbException.Kind;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.PageCompiler;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginChoiceTest {
    @TempDir
    Path classPath;

    @Test
    void theHighestBackendWinsInAnyOrder() throws IOException {
        assertThat(chosen(Mdb.builder(), "Stock", "Plugin")).isEqualTo("plugin");
        assertThat(chosen(Mdb.builder(), "Plugin", "Stock")).isEqualTo("plugin");
    }

    @Test
    void aTieNamesBoth() {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> chosen(Mdb.builder(), "Rival", "Stock", "Plugin"))
                .returns(Kind.BAD_SETTING, MdbException::kind)
                .withMessageContaining("plugin and rival tie");
    }

    @Test
    void theBuilderSettlesATie() throws IOException {
        assertThat(chosen(Mdb.builder().backend("STOCK"), "Rival", "Stock", "Plugin"))
                .isEqualTo("stock");
        assertThat(chosen(Mdb.builder().backend(new StandIns.Stock()), "Rival", "Plugin"))
                .isEqualTo("stock");
    }

    @Test
    void anUnknownNameListsTheKnownOnes() {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> chosen(Mdb.builder().backend("other"), "Stock", "Plugin"))
                .withMessage("there is no backend named other; choose one of [plugin, stock]");
    }

    @Test
    void aPluginThatDoesNotLoadIsNamed() {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> chosen(Mdb.builder(), "Gone"))
                .returns(Kind.BAD_SETTING, MdbException::kind)
                .withMessageContaining("StandIns$Gone");
    }

    @Test
    void aMissingPartNamesItsDependency() {
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(Mdb::create)
                .withMessageContaining("dev.mdb:mdb-compiler");
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> chosen(Mdb.builder()))
                .returns(Kind.NO_BROWSER, MdbException::kind)
                .withMessageContaining("dev.mdb:mdb-capture-cdp");
    }

    /** Returns the name of the backend that captures, with these stand-ins on the class path. */
    private String chosen(Mdb.Builder builder, String... backends) throws IOException {
        register(PageCompiler.class, "Compiler");
        register(CaptureBackend.class, backends);
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classPath.toUri().toURL()}, before)) {
            thread.setContextClassLoader(loader);
            try (Mdb mdb = builder.build()) {
                return mdb.capture("example.com").backend();
            }
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private void register(Class<?> service, String... standIns) throws IOException {
        Files.write(
                Files.createDirectories(classPath.resolve("META-INF/services")).resolve(service.getName()),
                Arrays.stream(standIns)
                        .map(name -> StandIns.class.getName() + "$" + name)
                        .toList());
    }
}
