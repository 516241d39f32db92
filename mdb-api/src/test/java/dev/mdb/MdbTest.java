package dev.mdb;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mdb.MdbException.Kind;
import dev.mdb.bundle.Bundle;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.CaptureRequest;
import dev.mdb.spi.PageCapturer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class MdbTest {
    private final Backend backend = new Backend();
    private final Mdb.Builder builder = Mdb.builder().backend(backend).compiler(new StandIns.Compiler());

    @Test
    void aPluginsDocumentHasTheHashOfItsBody() {
        Manifest manifest = Manifest.builder(Shape.PAGE, 1).build();
        assertThat(Document.builder(manifest, "abc").build().hash()).isEqualTo("ba7816bf8f01cfea");
    }

    @Test
    void optionsOfACallReplaceThoseOfTheBuilder() throws InterruptedException {
        CaptureOptions offline = CaptureOptions.builder().offline(true).build();
        builder.captureOptions(offline)
                .compileOptions(CompileOptions.builder().scope(Scope.MAIN).build());
        try (Mdb mdb = builder.build()) {
            assertThat(mdb.fetch("example.com").body()).isEqualTo("https://example.com main");
            assertThat(backend.started.take().options()).isEqualTo(offline);

            Document other = mdb.fetch(Target.url("example.org"), CaptureOptions.defaults(), CompileOptions.defaults());
            assertThat(other.body()).isEqualTo("https://example.org page");
            assertThat(backend.started.take().options()).isEqualTo(CaptureOptions.defaults());
        }
    }

    @Test
    void settingsReachTheBackend() {
        builder.browser(Path.of("chrome")).maxTabs(7).build().close();

        assertThat(backend.settings.browser()).contains(Path.of("chrome"));
        assertThat(backend.settings.maxTabs()).isEqualTo(7);
        assertThat(backend.settings.cookies()).isEmpty();
    }

    @Test
    void badSettingsAreRefusedAtTheSetter() {
        assertThatIllegalArgumentException().isThrownBy(() -> builder.maxTabs(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CaptureOptions.builder().timeout(Duration.ZERO));
    }

    @Test
    void eachFutureGetsItsOwnPage() {
        try (Mdb mdb = builder.maxTabs(3).build()) {
            List<CompletableFuture<Document>> pages = IntStream.range(0, 50)
                    .mapToObj(i -> mdb.fetchAsync("example.com/" + i))
                    .toList();
            for (int i = 0; i < pages.size(); i++) {
                assertThat(pages.get(i).join().body()).isEqualTo("https://example.com/" + i + " page");
            }
        }
    }

    @Test
    void aBadAddressArrivesThroughTheFuture() {
        try (Mdb mdb = builder.build()) {
            assertFails(mdb.fetchAsync("two words"), Kind.BAD_TARGET);
        }
    }

    @Test
    void cancellingStopsARunningCaptureAndSkipsAQueuedOne() throws InterruptedException {
        try (Mdb mdb = builder.maxTabs(1).build()) {
            CompletableFuture<Document> running = mdb.fetchAsync("example.com/hang");
            CompletableFuture<Document> queued = mdb.fetchAsync("example.com/queued");
            backend.started.take();
            queued.cancel(true);
            running.cancel(true);

            assertThat(backend.interrupted.await(30, SECONDS)).isTrue();
            assertThat(mdb.fetchAsync("example.com/next").join().body()).contains("/next");
            assertThat(backend.started).extracting(r -> r.target().url()).containsExactly("https://example.com/next");
        }
    }

    @Test
    void closingFailsRunningQueuedAndLaterCaptures() throws InterruptedException {
        Mdb mdb = builder.maxTabs(1).build();
        CompletableFuture<Document> running = mdb.fetchAsync("example.com/hang");
        CompletableFuture<Document> queued = mdb.fetchAsync("example.com/queued");
        backend.started.take();
        mdb.close();

        assertThat(backend.closed).isTrue();
        assertThat(backend.interrupted.await(30, SECONDS)).isTrue();
        assertFails(running, Kind.CANCELLED);
        assertFails(queued, Kind.CANCELLED);
        assertFails(mdb.fetchAsync("example.com/later"), Kind.CANCELLED);
        assertThatExceptionOfType(MdbException.class)
                .isThrownBy(() -> mdb.fetch("example.com/later"))
                .returns(Kind.CANCELLED, MdbException::kind);
        assertThat(backend.started).isEmpty();
    }

    @Test
    void compilingWorksAfterClosing() {
        Mdb mdb = builder.build();
        Bundle bundle = mdb.capture("example.com");
        mdb.close();
        mdb.close();

        assertThat(mdb.compile(bundle).markdown()).isEqualTo("https://example.com page\n");
    }

    private static void assertFails(CompletableFuture<Document> future, Kind kind) {
        assertThatExceptionOfType(ExecutionException.class)
                .isThrownBy(future::get)
                .havingCause()
                .isInstanceOfSatisfying(
                        MdbException.class, e -> assertThat(e.kind()).isEqualTo(kind));
    }

    /** Answers at once, but for an address that ends in "hang", where it waits to be interrupted. */
    private static final class Backend implements CaptureBackend, PageCapturer {
        final BlockingQueue<CaptureRequest> started = new LinkedBlockingQueue<>();
        final CountDownLatch interrupted = new CountDownLatch(1);
        volatile BackendSettings settings;
        volatile boolean closed;

        @Override
        public String name() {
            return "stand-in";
        }

        @Override
        public PageCapturer open(BackendSettings settings) {
            this.settings = settings;
            return this;
        }

        @Override
        public Bundle capture(CaptureRequest request) {
            started.add(request);
            if (request.target().url().endsWith("hang")) {
                try {
                    new CountDownLatch(1).await();
                } catch (InterruptedException e) {
                    interrupted.countDown();
                    throw new MdbException(Kind.CANCELLED, null, "interrupted", "try again", e);
                }
            }
            return Bundle.builder(request.target().url()).build();
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
