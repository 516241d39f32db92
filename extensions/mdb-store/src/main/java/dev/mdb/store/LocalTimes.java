package dev.mdb.store;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;

/** Times as {@code watches.json} has them: local, to the second, with no offset. */
final class LocalTimes {
    private static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

    private LocalTimes() {}

    static String format(Instant time) {
        return FORMAT.format(time.atZone(ZoneId.systemDefault()));
    }

    static Optional<Instant> parse(String text) {
        try {
            return Optional.of(DateTimeFormatter.ISO_DATE_TIME
                    .withZone(ZoneId.systemDefault())
                    .parse(text.strip().replace(' ', 'T'), Instant::from));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
