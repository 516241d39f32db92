package dev.mdb.examples;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.mdb.cdp.CdpBrowser;
import dev.mdb.compiler.MarkdownCompiler;
import dev.mdb.playwright.PlaywrightCapture;
import dev.mdb.spi.BackendSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Signs in with Playwright, and compiles the page behind the form. Arguments: {@code URL USER PASSWORD_FILE} */
public final class AfterALogin {
    private AfterALogin() {}

    public static void main(String[] args) throws IOException {
        // With an installed browser, Playwright has nothing to download.
        Playwright.CreateOptions noDownload =
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
        BrowserType.LaunchOptions installed =
                new BrowserType.LaunchOptions().setExecutablePath(CdpBrowser.executable(BackendSettings.defaults()));
        try (Playwright playwright = Playwright.create(noDownload);
                Browser browser = playwright.chromium().launch(installed)) {
            Page page = browser.newPage();
            page.navigate(args[0]);
            String form = page.url();
            page.fill("input[type=email], input[type=text]", args[1]);
            page.fill("input[type=password]", Files.readString(Path.of(args[2])).strip());
            page.press("input[type=password]", "Enter");
            page.waitForURL(url -> !url.equals(form));
            System.out.print(new MarkdownCompiler()
                    .compile(PlaywrightCapture.capture(page))
                    .markdown());
        }
    }
}
