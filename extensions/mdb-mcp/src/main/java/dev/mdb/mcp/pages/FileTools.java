package dev.mdb.mcp.pages;

import static dev.mdb.mcp.pages.PageParams.PRIVATE;
import static dev.mdb.mcp.pages.PageParams.URL;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mdb.engine.Engine;
import dev.mdb.mcp.tool.Answer;
import dev.mdb.mcp.tool.Call;
import dev.mdb.mcp.tool.Json;
import dev.mdb.mcp.tool.Limits;
import dev.mdb.mcp.tool.Param;
import dev.mdb.mcp.tool.Schema;
import dev.mdb.mcp.tool.Tool;
import dev.mdb.mcp.tool.Tool.Effect;
import dev.mdb.web.Download;
import dev.mdb.web.DownloadOptions;
import dev.mdb.web.PackageOptions;
import dev.mdb.web.SourcePackage;
import java.util.List;
import java.util.Locale;

/** The tools that write where the agent says. */
final class FileTools {
    private static final Param<String> DEST_DIR =
            Param.text("dest_dir", "A folder under the user's downloads.").orElse("");
    private static final Param<String> REFERER =
            Param.text("referer", "The page that links to the file.").orElse("");
    private static final Param<String> FALLBACK_URL = Param.text(
                    "fallback_url", "Another copy of the text, for when the page is blocked.")
            .orElse("");

    private final Engine engine;
    private final Limits limits;

    FileTools(Engine engine, Limits limits) {
        this.engine = engine;
        this.limits = limits;
    }

    List<Tool> tools() {
        return List.of(
                Tool.named(
                                "download_document",
                                Effect.ADDS,
                                "Save a file to disk, never over another. To read a PDF, use fetch_page.")
                        .takes(URL, DEST_DIR, REFERER, PRIVATE)
                        .runs(this::download),
                Tool.named(
                                "package_page",
                                Effect.ADDS,
                                "Save an article with its figures as a new folder (source.md and images), to cite or"
                                        + " read offline.")
                        .takes(URL, DEST_DIR, FALLBACK_URL, PRIVATE)
                        .gives(Schema.OBJECT
                                .withTexts("folder", "title", "mode")
                                .with("images", Schema.listOf(Schema.TEXT))
                                .with("rejected", Schema.listOf(Schema.TEXT)))
                        .runs(this::createPackage));
    }

    private Answer download(Call call) {
        DownloadOptions options = DownloadOptions.builder()
                .capture(PageParams.captureOptions(call))
                .referer(call.get(REFERER))
                .progress((done, total) -> call.progress().count(done, total.orElse(0), "downloading"))
                .build();
        Download file = engine.web().download(address(call.get(URL)), limits.folder(call.get(DEST_DIR)), options);
        return Answer.text(String.format(
                Locale.ROOT,
                "downloaded: %s\nsize: %.1f KB\ntype: %s",
                file.path(),
                file.size() / 1024.0,
                file.mediaType()));
    }

    private Answer createPackage(Call call) {
        String fallback = call.get(FALLBACK_URL);
        PackageOptions options = PackageOptions.builder()
                .capture(PageParams.captureOptions(call))
                .fallbackUrl(fallback.isBlank() ? null : address(fallback))
                .progress(call.progress()::step)
                .build();
        SourcePackage made =
                engine.web().createPackage(address(call.get(URL)), limits.folder(call.get(DEST_DIR)), options);
        ObjectNode json = Json.object()
                .put("folder", made.folder().toString())
                .put("title", made.title())
                .put("mode", made.mode().label());
        made.images().stream()
                .map(image -> made.folder().relativize(image).toString())
                .forEach(json.putArray("images")::add);
        made.rejected().forEach(json.putArray("rejected")::add);
        return Answer.object(json);
    }

    private String address(String url) {
        return limits.target(url).url();
    }
}
