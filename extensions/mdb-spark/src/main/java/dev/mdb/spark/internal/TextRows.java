package dev.mdb.spark.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.mdb.spi.Encodings;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a list or a table as editors and spreadsheets save them, which Spark's own readers would misread. It
 * streams, so a file may have any length, and closes the file at its end.
 */
final class TextRows implements Iterator<Row>, Closeable {
    static final List<String> COLUMNS = List.of("url", "bundle");

    private static final int LINES_BEFORE_HEADER = 20;
    private static final int START_BYTES = 64;

    /** What pasting leaves behind unseen, byte order marks and DOS's end mark. */
    private static final String BLANK = "[\\p{Z}\\p{Cc}\\p{Cf}]";

    private static final Pattern MARGINS = Pattern.compile("^" + BLANK + "++|(?<!" + BLANK + ")" + BLANK + "++$");
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
    private static final Pattern QUOTED = Pattern.compile("^([\"'])(.*)\\1$");

    private final BufferedReader lines;
    private final Charset charset;
    private final String column;
    private List<String> header = List.of();
    private @Nullable CsvParser table;
    private @Nullable Row next;

    /** @throws IllegalArgumentException if it is a table with no such column */
    TextRows(InputStream file, String name, boolean list, String column) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(file);
        this.charset = charsetOf(bytes);
        this.lines = new BufferedReader(new InputStreamReader(bytes, charset));
        this.column = column;
        if (!list && !findHeader()) {
            close();
            throw new IllegalArgumentException(name + " has no column '" + column + "' in its first "
                    + LINES_BEFORE_HEADER + " lines; add a header that names it");
        }
        advance();
    }

    /** Latin-1 keeps the bytes, so that each line can turn out to be UTF-8 or not. */
    private static Charset charsetOf(BufferedInputStream bytes) throws IOException {
        bytes.mark(START_BYTES);
        byte[] start = bytes.readNBytes(START_BYTES);
        bytes.reset();
        return Encodings.evident(start)
                .filter(charset -> !charset.equals(UTF_8))
                .orElse(ISO_8859_1);
    }

    /** The header is the first line that some separator parts into cells of which one is the column's name. */
    private boolean findHeader() throws IOException {
        for (int read = 0; read < LINES_BEFORE_HEADER; read++) {
            String line = line();
            if (line == null) {
                return false;
            }
            int most = 0;
            for (char separator : ",;\t|".toCharArray()) {
                CsvParser parser = parser(separator);
                List<String> names = trimmed(parser.parseLine(line)).stream()
                        .map(cell -> cell.toLowerCase(Locale.ROOT))
                        .toList();
                if (names.contains(column) && names.size() > most) {
                    most = names.size();
                    header = names;
                    table = parser(separator);
                }
            }
            if (table != null) {
                table.beginParsing(rest());
                return true;
            }
        }
        return false;
    }

    private static CsvParser parser(char separator) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setLineSeparator("\n");
        settings.setCommentProcessingEnabled(false);
        settings.setReadInputOnSeparateThread(false);
        settings.setMaxCharsPerColumn(-1);
        settings.setMaxColumns(20_000);
        return new CsvParser(settings);
    }

    private static List<String> trimmed(String @Nullable [] cells) {
        return cells == null
                ? List.of()
                : Stream.of(cells).map(cell -> cell == null ? "" : trim(cell)).toList();
    }

    /** The rest of the file, decoded and with one kind of line end. A quoted cell may span lines. */
    private Reader rest() {
        return new Reader() {
            private CharBuffer pending = CharBuffer.allocate(0);

            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                if (!pending.hasRemaining()) {
                    String line = line();
                    if (line == null) {
                        return -1;
                    }
                    pending = CharBuffer.wrap(line + "\n");
                }
                int taken = Math.min(length, pending.remaining());
                pending.get(into, offset, taken);
                return taken;
            }

            @Override
            public void close() {}
        };
    }

    private void advance() throws IOException {
        next = null;
        while (next == null) {
            String[] cells = table == null ? null : table.parseNext();
            String line = table == null ? line() : null;
            if (cells != null) {
                next = tableRow(trimmed(cells));
            } else if (line != null) {
                next = listRow(line);
            } else {
                close();
                return;
            }
        }
    }

    private static @Nullable Row listRow(String line) {
        String url = QUOTED.matcher(trim(COMMENT.matcher(trim(line)).replaceFirst("")))
                .replaceFirst("$2");
        return url.isEmpty() ? null : RowFactory.create(url, null);
    }

    private @Nullable Row tableRow(List<String> cells) {
        String wanted = cell(cells, column);
        return wanted == null || wanted.startsWith("#") || wanted.equalsIgnoreCase(column)
                ? null
                : RowFactory.create(cell(cells, "url"), cell(cells, "bundle"));
    }

    private @Nullable String cell(List<String> cells, String name) {
        int at = header.indexOf(name);
        return at < 0 || at >= cells.size() || cells.get(at).isEmpty() ? null : cells.get(at);
    }

    private @Nullable String line() throws IOException {
        String line = lines.readLine();
        if (line != null && charset.equals(ISO_8859_1)) {
            return Encodings.decode(line.getBytes(ISO_8859_1));
        }
        return line != null && line.startsWith("\uFEFF") ? line.substring(1) : line;
    }

    private static String trim(String text) {
        return MARGINS.matcher(text).replaceAll("");
    }

    @Override
    public boolean hasNext() {
        return next != null;
    }

    @Override
    public Row next() {
        Row row = next;
        if (row == null) {
            throw new NoSuchElementException();
        }
        try {
            advance();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return row;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
