package dev.mdb.cli.doctor;

import dev.mdb.CaptureOptions;
import dev.mdb.MdbException;
import dev.mdb.Target;
import dev.mdb.bundle.Bundle;
import dev.mdb.cli.command.Context;
import dev.mdb.cli.command.Failure;
import dev.mdb.cli.command.Subcommand;
import dev.mdb.cli.flags.BrowserFlags;
import dev.mdb.engine.Engine;
import dev.mdb.engine.EngineSettings;
import dev.mdb.policy.Policy;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code mdb doctor [HOST]}. */
@Command(
        name = "doctor",
        customSynopsis = "mdb doctor [FLAGS] [HOST]",
        description = "Checks Java, your settings and the browser, and a host's name and ports.")
public final class DoctorCommand extends Subcommand {
    private static final String TEST_PAGE = "<p>mdb<script>document.title = navigator.userAgent"
            + ".replace(/.*Chrome.(\\d+).*/, 'Chromium $1')</script>";

    @Parameters(arity = "0..1", paramLabel = "HOST", hideParamSyntax = true, description = "A host, or an address.")
    @Nullable
    String host;

    @Mixin
    BrowserFlags browserFlags = new BrowserFlags();

    public DoctorCommand(Context context) {
        super(context);
    }

    @Override
    public Integer call() {
        Optional<HostCheck> target = Optional.ofNullable(host).map(HostCheck::of);
        EngineSettings settings = browserFlags.settings(context).build();
        Findings findings = new Findings(context.streams());
        findings.ok("java", Runtime.version().toString());
        try (Engine engine = context.engine().settings(settings).build()) {
            findings.ok("backends", String.join(", ", engine.backends()));
            boolean policyRead = check(findings, "policy", () -> policy(engine, target));
            if (check(findings, "cookies", () -> cookies(engine, target)) && policyRead) {
                check(findings, "browser", () -> browser(engine));
            }
        } catch (MdbException e) {
            findings.fail("plugins", Failure.describe(e));
        }
        SystemCheck.run(findings, settings, context.environment());
        if (target.isPresent() && (settings.proxy().isPresent() || hasProxyByVariable(target.get()))) {
            findings.warn("proxy", "pages come through the proxy, so the host is not tried from here");
        } else {
            target.ifPresent(check -> check.run(findings, name -> List.of(InetAddress.getAllByName(name))));
        }
        return findings.anyFailed() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private boolean hasProxyByVariable(HostCheck target) {
        return context.environment().proxyRules().stream()
                .anyMatch(rules -> target.ports().stream()
                        .anyMatch(port -> rules.proxyFor(port == 80 ? "http" : "https", target.host(), port)
                                .isPresent()));
    }

    private static boolean check(Findings findings, String subject, Supplier<String> check) {
        try {
            findings.ok(subject, check.get());
            return true;
        } catch (MdbException e) {
            findings.fail(subject, Failure.describe(e));
            return false;
        }
    }

    private String policy(Engine engine, Optional<HostCheck> target) {
        if (context.environment().variable("MDBROWSE_NO_POLICY").isPresent()) {
            return "turned off by MDBROWSE_NO_POLICY";
        }
        Policy policy = engine.policy();
        return count(policy.rules().size(), "rule") + " in "
                + context.environment().policyFile()
                + target.map(check -> "; "
                                + count(
                                        policy.rulesFor(check.host())
                                                .dropSelectors()
                                                .size(),
                                        "selector") + " in all for " + check.host())
                        .orElse("");
    }

    private static String cookies(Engine engine, Optional<HostCheck> target) {
        String source = engine.settings().cookieFile().map(Object::toString).orElse("Safari");
        return engine.cookies()
                .map(cookies ->
                        target.map(check -> cookies.cookiesFor(check.host()).size() + " for " + check.host() + ", ")
                                        .orElse("")
                                + "from " + source)
                .orElse("no cookie file");
    }

    private static String browser(Engine engine) {
        CaptureOptions offline = CaptureOptions.builder().offline(true).build();
        Bundle page = engine.capture(Target.html(TEST_PAGE, "https://doctor.invalid/"), offline);
        return page.backend() + " loaded a test page" + (page.title().isEmpty() ? "" : " in " + page.title());
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
