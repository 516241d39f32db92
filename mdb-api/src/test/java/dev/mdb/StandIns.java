package dev.mdb;

import dev.mdb.bundle.Bundle;
import dev.mdb.spi.BackendSettings;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.PageCapturer;
import dev.mdb.spi.PageCompiler;

/** Plugins that show in their results which of them ran, and with what. Public for the service loader. */
public final class StandIns {
    private StandIns() {}

    /** A backend that signs its bundles with its name. */
    public abstract static class Named implements CaptureBackend {
        private final String name;

        Named(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public PageCapturer open(BackendSettings settings) {
            return request ->
                    Bundle.builder(request.target().url()).backend(name).build();
        }
    }

    /** Ranks as the stock backend does. */
    public static final class Stock extends Named {
        public Stock() {
            super("stock");
        }

        @Override
        public int priority() {
            return 0;
        }
    }

    /** Has a plugin's default priority. */
    public static final class Plugin extends Named {
        public Plugin() {
            super("plugin");
        }
    }

    /** Ties with {@link Plugin}. */
    public static final class Rival extends Named {
        public Rival() {
            super("rival");
        }
    }

    /** Writes the bundle's address and the scope as the body. */
    public static final class Compiler implements PageCompiler {
        @Override
        public Manifest classify(Bundle bundle) {
            return Manifest.builder(Shape.PAGE, 1).build();
        }

        @Override
        public Document compile(Bundle bundle, CompileOptions options) {
            return Document.builder(
                            classify(bundle),
                            bundle.url() + " " + options.scope().id())
                    .build();
        }
    }
}
