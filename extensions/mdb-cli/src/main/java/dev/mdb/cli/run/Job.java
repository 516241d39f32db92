package dev.mdb.cli.run;

import dev.mdb.engine.EngineSettings;
import dev.mdb.engine.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A script, and all that the background process has to know of its caller.
 *
 * @param browser the caller's browser settings, by the names of their flags
 */
record Job(String script, String folder, Map<String, String> variables, Map<String, String> browser) {
    /** Returns the job of this caller. */
    static Job of(String script, Environment environment, EngineSettings settings) {
        Map<String, String> browser = new TreeMap<>();
        settings.browser().ifPresent(path -> browser.put("browser", path.toString()));
        settings.profileDir().ifPresent(path -> browser.put("profile-dir", path.toString()));
        settings.proxy().ifPresent(proxy -> browser.put("proxy", proxy.toString()));
        if (settings.attach()) {
            browser.put("attach", settings.endpoint().orElse(""));
        }
        if (settings.headed()) {
            browser.put("headed", "");
        }
        if (!settings.sandbox()) {
            browser.put("no-sandbox", "");
        }
        return new Job(script, environment.workingFolder().toString(), environment.variables(), browser);
    }

    /** The settings, with those of browser-harness's variables that nothing else has set. */
    EngineSettings settings(Environment environment) {
        EngineSettings.Builder settings = EngineSettings.from(environment)
                .headed(browser.containsKey("headed"))
                .sandbox(!browser.containsKey("no-sandbox"));
        flag("browser")
                .or(() -> environment.variable("BH_CHROME_PATH"))
                .map(environment::program)
                .ifPresent(settings::browser);
        flag("profile-dir").map(Path::of).ifPresent(settings::profileDir);
        flag("proxy").ifPresent(settings::proxy);
        flag("attach")
                .or(() -> environment.variable("BU_CDP_WS"))
                .or(() -> environment.variable("BU_CDP_URL"))
                .ifPresent(endpoint -> {
                    if (endpoint.isEmpty()) {
                        settings.attach();
                    } else {
                        settings.attach(endpoint);
                    }
                });
        return settings.build();
    }

    private Optional<String> flag(String name) {
        return Optional.ofNullable(browser.get(name));
    }

    void write(Wire wire) throws IOException {
        wire.write(script);
        wire.write(folder);
        wire.write(variables);
        wire.write(browser);
    }

    static Job read(Wire wire) throws IOException {
        return new Job(wire.read(), wire.read(), wire.readMap(), wire.readMap());
    }
}
