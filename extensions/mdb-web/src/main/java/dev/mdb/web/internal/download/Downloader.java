package dev.mdb.web.internal.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.MdbException;
import dev.mdb.MdbException.Kind;
import dev.mdb.spi.PendingFile;
import dev.mdb.web.Download;
import dev.mdb.web.DownloadOptions;
import dev.mdb.web.internal.Failures;
import dev.mdb.web.internal.FileNames;
import dev.mdb.web.internal.Results;
import dev.mdb.web.internal.Urls;
import dev.mdb.web.internal.http.BrowserFallback;
import dev.mdb.web.internal.http.Exchange;
import dev.mdb.web.internal.http.Reply;
import dev.mdb.web.internal.http.Requests;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Streams an address into a new file. */
public final class Downloader {
    private static final Pattern ENCODED_NAME =
            Pattern.compile("(?i)(?:^|;)\\s*filename\\*\\s*=\\s*\"?(utf-8|iso-8859-1)'[^']*'([^;\"]+)");
    private static final Pattern PLAIN_NAME =
            Pattern.compile("(?i)(?:^|;)\\s*filename\\s*=\\s*(?:\"((?:\\\\\"|[^\"])*+)\"|([^;]+))");
    private static final Map<String, String> EXTENSIONS = Map.of(
            "application/pdf", ".pdf",
            "application/zip", ".zip",
            "application/json", ".json",
            "text/html", ".html",
            "text/plain", ".txt",
            "text/csv", ".csv",
            "image/png", ".png",
            "image/jpeg", ".jpg",
            "image/gif", ".gif",
            "image/webp", ".webp");

    private Downloader() {}

    public static Download run(
            Requests requests, BrowserFallback fallback, String url, Path folder, DownloadOptions options) {
        // The bytes as they are stored, so that the length is known and an archive stays packed.
        Exchange exchange = requests.rewritten(url, options.capture()).header("Accept-Encoding", "identity");
        options.referer()
                .ifPresent(page ->
                        exchange.header("Referer", Urls.page(Urls.of(page)).toString()));
        try (Reply reply = fallback.send(exchange);
                PendingFile scratch = PendingFile.in(folder).removedOnExit()) {
            if (!reply.isSuccess()) {
                throw Failures.status(reply.url(), reply.status());
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            // Servers call a .tar.gz "gzip-encoded", though the gzip file is what is wanted.
            if (name(reply).matches("(?is).*\\.(t?gz|svgz)")) {
                reply.keepGzip();
            }
            long size = copy(reply, scratch.open(), options);
            String type = reply.mediaType().isEmpty() ? "application/octet-stream" : reply.mediaType();
            return Results.factory()
                    .download(scratch.publish(FileNames.numbered(name(reply))), size, type, reply.url());
        } catch (IOException e) {
            throw Failures.file(folder, "the download cannot be written", e);
        }
    }

    private static long copy(Reply reply, OutputStream out, DownloadOptions options) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        for (int read = 0; read >= 0; read = reply.read(buffer)) {
            size += read;
            if (Math.max(size, reply.length().orElse(0)) > options.maxBytes()) {
                throw new MdbException(
                        Kind.TOO_LARGE,
                        reply.url(),
                        "the file is larger than " + options.maxBytes() + " bytes",
                        "download it with another program");
            }
            out.write(buffer, 0, read);
            options.progress().received(size, reply.length());
        }
        return size;
    }

    private static String name(Reply reply) {
        String offered = offeredName(reply.header("Content-Disposition").orElse(""));
        String usual = EXTENSIONS.getOrDefault(reply.mediaType(), "");
        return Stream.of(offered, Urls.fileName(reply.address()))
                .map(name -> FileNames.safe(name.replaceFirst("(?s).*[/\\\\]", "")))
                .filter(name -> !name.isEmpty())
                .map(name -> name.contains(".") ? name : name + usual)
                .findFirst()
                .orElseGet(() -> FileNames.safe(reply.address().host()) + usual);
    }

    private static String offeredName(String disposition) {
        Matcher encoded = ENCODED_NAME.matcher(disposition);
        if (encoded.find()) {
            return unescaped(encoded.group(2).strip(), Charset.forName(encoded.group(1)));
        }
        Matcher plain = PLAIN_NAME.matcher(disposition);
        return plain.find()
                ? unescaped(
                        plain.group(1) != null
                                ? plain.group(1).replace("\\\"", "\"")
                                : plain.group(2).strip(),
                        UTF_8)
                : "";
    }

    private static String unescaped(String text, Charset charset) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), charset);
    }
}
