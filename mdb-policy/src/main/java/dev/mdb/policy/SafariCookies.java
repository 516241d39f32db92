package dev.mdb.policy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mdb.spi.Cookie;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads {@code Cookies.binarycookies}: a big-endian table of page sizes, then little-endian pages, each a table of
 * offsets to its records.
 */
final class SafariCookies {
    private static final int MAGIC = 0x636f6f6b; // "cook"
    private static final int TABLE = 8;
    private static final int FLAGS = 8;
    private static final int DOMAIN = 16;
    private static final int NAME = 20;
    private static final int PATH = 24;
    private static final int VALUE = 28;
    private static final int EXPIRY = 40;
    private static final int RECORD_HEADER = 48;
    private static final int SECURE = 1;
    private static final int HTTP_ONLY = 4;
    private static final double SECONDS_FROM_1970_TO_2001 = 978_307_200;

    private SafariCookies() {}

    /** The zero is the top of the page count, and tells this from a text that starts with "cookies.example". */
    static boolean recognises(byte[] bytes) {
        return bytes.length > 4 && ByteBuffer.wrap(bytes).getInt(0) == MAGIC && bytes[4] == 0;
    }

    /** A damaged record is dropped, as it says nothing about its neighbours. Damage to a table is an error. */
    static List<Cookie> parse(byte[] bytes, String file) {
        List<Cookie> cookies = new ArrayList<>();
        ByteBuffer all = ByteBuffer.wrap(bytes);
        int pages = count(all, file);
        int start = TABLE + 4 * pages;
        for (int i = 0; i < pages; i++) {
            int size = all.getInt(TABLE + 4 * i);
            require(size >= 0 && size <= bytes.length - start, file);
            ByteBuffer page = all.slice(start, size).order(ByteOrder.LITTLE_ENDIAN);
            int records = count(page, file);
            // Records do not overlap, so a page cannot yield more text than it holds.
            int unclaimed = size;
            for (int r = 0; r < records; r++) {
                Optional<ByteBuffer> record = record(page, page.getInt(TABLE + 4 * r));
                unclaimed -= record.map(ByteBuffer::limit).orElse(0);
                require(unclaimed >= 0, file);
                record.flatMap(SafariCookies::cookie).ifPresent(cookies::add);
            }
            start += size;
        }
        return cookies;
    }

    private static int count(ByteBuffer table, String file) {
        require(table.limit() >= TABLE, file);
        int count = table.getInt(4);
        require(count >= 0 && count <= (table.limit() - TABLE) / 4, file);
        return count;
    }

    private static Optional<ByteBuffer> record(ByteBuffer page, int offset) {
        if (offset < TABLE || offset > page.limit() - RECORD_HEADER) {
            return Optional.empty();
        }
        int size = page.getInt(offset);
        return size < RECORD_HEADER || size > page.limit() - offset
                ? Optional.empty()
                : Optional.of(page.slice(offset, size).order(ByteOrder.LITTLE_ENDIAN));
    }

    private static Optional<Cookie> cookie(ByteBuffer record) {
        Optional<String> domain = string(record, DOMAIN).flatMap(text -> CookieFields.domain(text, false));
        Optional<String> name = string(record, NAME);
        Optional<String> path = string(record, PATH);
        Optional<String> value = string(record, VALUE);
        if (domain.isEmpty() || name.isEmpty() || path.isEmpty() || value.isEmpty()) {
            return Optional.empty();
        }
        int flags = record.getInt(FLAGS);
        double expiry = record.getDouble(EXPIRY);
        return Optional.of(Cookie.builder(name.get(), value.get(), domain.get())
                .path(CookieFields.path(path.get()))
                .secure((flags & SECURE) != 0)
                .httpOnly((flags & HTTP_ONLY) != 0)
                .expires(expiry == 0 ? null : CookieFields.expiry(Math.max(expiry + SECONDS_FROM_1970_TO_2001, 1)))
                .build());
    }

    private static Optional<String> string(ByteBuffer record, int field) {
        int start = record.getInt(field);
        for (int end = start; start >= RECORD_HEADER && end < record.limit(); end++) {
            if (record.get(end) == 0) {
                return Optional.of(
                        UTF_8.decode(record.slice(start, end - start)).toString());
            }
        }
        return Optional.empty();
    }

    private static void require(boolean sound, String file) {
        if (!sound) {
            throw UserFile.bad(file, "this Safari cookie file is damaged or cut short", "copy it again");
        }
    }
}
