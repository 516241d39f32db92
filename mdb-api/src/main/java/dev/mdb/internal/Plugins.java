package dev.mdb.internal;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.spi.CaptureBackend;
import dev.mdb.spi.HostPolicy;
import dev.mdb.spi.PageCompiler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the implementations on the class path and chooses among them. */
public final class Plugins {
    private final @Nullable ClassLoader loader;

    /** Searches this loader or, given none, the thread's context loader. */
    public Plugins(@Nullable ClassLoader loader) {
        this.loader = loader;
    }

    public PageCompiler compiler() {
        return highest(load(PageCompiler.class), PageCompiler::priority, Plugins::className, "compiler")
                .orElseThrow(() -> new MdbException(
                        Kind.BAD_SETTING, null, "no compiler was found", "add the dependency dev.mdb:mdb-compiler"));
    }

    public HostPolicy policy() {
        return highest(load(HostPolicy.class), HostPolicy::priority, Plugins::className, "policy")
                .orElseGet(HostPolicy::none);
    }

    public Optional<CaptureBackend> backend() {
        return highest(load(CaptureBackend.class), CaptureBackend::priority, CaptureBackend::name, "backend");
    }

    public CaptureBackend backend(String name) {
        List<CaptureBackend> all = load(CaptureBackend.class);
        List<CaptureBackend> named =
                all.stream().filter(b -> b.name().equalsIgnoreCase(name)).toList();
        return highest(named, CaptureBackend::priority, Plugins::className, "backend")
                .orElseThrow(() -> new MdbException(
                        Kind.BAD_SETTING,
                        null,
                        "there is no backend named " + name,
                        "choose one of "
                                + all.stream()
                                        .map(CaptureBackend::name)
                                        .sorted()
                                        .toList()));
    }

    /** Class path order is arbitrary, so a tie is an error rather than a silent choice. */
    static <T> Optional<T> highest(List<T> found, ToIntFunction<T> priority, Function<T, String> name, String role) {
        List<T> ranked = new ArrayList<>(found);
        ranked.sort(Comparator.comparingInt(priority).reversed().thenComparing(name));
        if (ranked.size() > 1 && priority.applyAsInt(ranked.get(0)) == priority.applyAsInt(ranked.get(1))) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    null,
                    name.apply(ranked.get(0)) + " and " + name.apply(ranked.get(1)) + " tie as the " + role,
                    "choose one with Mdb.builder()." + role + "(...)");
        }
        return ranked.stream().findFirst();
    }

    private <T> List<T> load(Class<T> service) {
        try {
            List<T> found = new ArrayList<>();
            (loader == null ? ServiceLoader.load(service) : ServiceLoader.load(service, loader)).forEach(found::add);
            if (found.isEmpty()) {
                // Pool threads in containers often have a context loader that cannot see the application.
                ServiceLoader.load(service, service.getClassLoader()).forEach(found::add);
            }
            return found;
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new MdbException(
                    Kind.BAD_SETTING,
                    null,
                    "a plugin does not load (" + e.getMessage() + ")",
                    "rebuild or remove it",
                    e);
        }
    }

    private static String className(Object plugin) {
        return plugin.getClass().getName();
    }
}
