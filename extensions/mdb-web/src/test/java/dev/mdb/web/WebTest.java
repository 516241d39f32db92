package dev.mdb.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mdb.CaptureOptions;
import dev.mdb.Document;
import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.cdp.CdpBackend;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server, and all of them one browser. */
abstract class WebTest {
    static final CaptureOptions PLAIN = CaptureOptions.defaults();
    static final String PROSE = "The flood starts slowly, and it covers the causeway within three hours of low water. ";
    private static final PageCapturer CHROMIUM =
            new CdpBackend().open(BackendSettings.builder().sharedContext(true).build());

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(CHROMIUM::close));
    }

    final Server server = new Server();
    final List<String> notes = new CopyOnWriteArrayList<>();
    private final List<Web> opened = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void closeAll() {
        opened.forEach(Web::close);
        server.close();
    }

    Web open(Web.Builder builder) {
        Web web = builder.notes(notes::add).build();
        opened.add(web);
        return web;
    }

    Web withBrowser() {
        return open(browsing());
    }

    Web.Builder browsing() {
        return Web.builder(BackendSettings.defaults()).capturer(CHROMIUM);
    }

    static Bundle inChromium(CaptureRequest request) {
        return CHROMIUM.capture(request);
    }

    Web withoutBrowser(BackendSettings.Builder settings) {
        return open(Web.builder(settings.build()).capturer(request -> {
            throw new AssertionError("the browser was asked for " + request.target());
        }));
    }

    Web withoutBrowser() {
        return withoutBrowser(BackendSettings.builder());
    }

    static Document read(Web web, String address) {
        return web.main(web.load(Target.url(address), PLAIN));
    }

    static MdbException failure(Kind kind, Runnable call) {
        MdbException failure = org.junit.jupiter.api.Assertions.assertThrows(MdbException.class, call::run);
        assertThat(failure.kind()).as(failure.getMessage()).isEqualTo(kind);
        return failure;
    }

    static List<String> files(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
