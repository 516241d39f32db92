package dev.mdb.html;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.mdb.spi.Encodings;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a page, a feed or any other text from the web. Labels mean what the WHATWG Encoding Standard says, so
 * {@code iso-8859-1} is Windows-1252 and {@code gb2312} is GBK. Thread-safe.
 */
public final class WebText {
    private static final int SEARCHED_BYTES = 64 << 10;
    private static final String LABEL = "\\s*+=\\s*+[\"']?\\s*+(\\p{Alnum}[\\w.:-]*+)";
    private static final Pattern CHARSET = Pattern.compile("(?i)charset" + LABEL);
    private static final Pattern XML_DECLARATION = Pattern.compile("\\A\\s*+<\\?xml[^>]{0,200}?encoding" + LABEL);

    private WebText() {}

    /**
     * Decodes by the header and by a {@code meta} element or XML declaration in the first 64 KiB, in the order that
     * {@link Encodings} gives. An unknown label is ignored.
     *
     * @param contentType the HTTP header; null is taken for HTML with no charset
     */
    public static String decode(byte[] bytes, @Nullable String contentType) {
        String type = contentType == null ? "text/html" : contentType.toLowerCase(Locale.ROOT);
        return Encodings.decode(bytes, labelled(CHARSET, type).orElse(null), () -> own(bytes, type.contains("html")));
    }

    private static Optional<Charset> own(byte[] bytes, boolean html) {
        String start = new String(bytes, 0, Math.min(bytes.length, SEARCHED_BYTES), ISO_8859_1);
        Stream<Charset> xml = labelled(XML_DECLARATION, start).stream();
        Stream<Charset> metas = html || start.stripLeading().startsWith("<") ? metas(start) : Stream.empty();
        return (html ? Stream.concat(metas, xml) : Stream.concat(xml, metas))
                // The bytes are neither UTF-8 nor UTF-16, so such a label is left from before the file was saved anew.
                .filter(charset -> !charset.name().startsWith("UTF"))
                .findFirst();
    }

    private static Stream<Charset> metas(String html) {
        return Jsoup.parse(html).select("meta[charset], meta[http-equiv=content-type]").stream()
                .map(meta -> meta.hasAttr("charset") ? "charset=" + meta.attr("charset") : meta.attr("content"))
                .flatMap(content -> labelled(CHARSET, content).stream());
    }

    private static Optional<Charset> labelled(Pattern place, String text) {
        Matcher found = place.matcher(text);
        return found.find() ? EncodingLabels.find(found.group(1)) : Optional.empty();
    }
}
