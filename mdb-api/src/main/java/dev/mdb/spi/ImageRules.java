package dev.mdb.spi;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the attributes of images the way the compiler does, for code that fetches or sorts a page's pictures. */
public final class ImageRules {
    private static final List<String> LAZY = List.of(
            "data-srcset",
            "data-lazy-srcset",
            "data-src",
            "data-lazy-src",
            "data-original",
            "data-lazy",
            "data-original-src",
            "data-actualsrc");
    private static final Set<String> EMBLEMS =
            Set.of("logo", "icon", "favicon", "avatar", "gravatar", "headshot", "badge", "emoji", "sprite", "spinner");

    private ImageRules() {}

    /** The attributes in which an image that a script loads later keeps its URL, the most trusted first. */
    public static List<String> lazyAttributes() {
        return LAZY;
    }

    /**
     * The URL, as written, of the widest or densest candidate in a {@code srcset}. Of equals it is the first, and it is
     * empty if there is none.
     */
    public static String largest(String srcset) {
        String best = "";
        double bestSize = -1;
        int at = 0;
        while (at < srcset.length()) {
            if (srcset.charAt(at) <= ' ' || srcset.charAt(at) == ',') {
                at++;
                continue;
            }
            int start = at;
            while (at < srcset.length() && srcset.charAt(at) > ' ') {
                at++;
            }
            // A URL may hold commas; only one at its end parts it from the next.
            boolean bare = srcset.charAt(at - 1) == ',';
            String url = srcset.substring(start, bare ? at - 1 : at);
            double size = 1;
            if (!bare) {
                int comma = srcset.indexOf(',', at);
                int end = comma < 0 ? srcset.length() : comma;
                size = size(srcset.substring(at, end).strip());
                at = end;
            }
            if (size > bestSize) {
                best = url;
                bestSize = size;
            }
        }
        return best;
    }

    /** The number that starts a descriptor such as {@code 800w} or {@code 1.5x}; 1 if there is none. */
    private static double size(String descriptor) {
        int end = 0;
        int point = descriptor.indexOf('.');
        while (end < descriptor.length()
                && (end == point || (descriptor.charAt(end) >= '0' && descriptor.charAt(end) <= '9'))) {
            end++;
        }
        return end > (point == 0 ? 1 : 0) ? Double.parseDouble(descriptor.substring(0, end)) : 1;
    }

    /** Whether a file name, class or short description has a word for a logo, an icon or the like, in any case. */
    public static boolean namesEmblem(String names) {
        String lower = names.toLowerCase(Locale.ROOT);
        int start = 0;
        for (int at = 0; at <= lower.length(); at++) {
            if (at == lower.length() || lower.charAt(at) < 'a' || lower.charAt(at) > 'z') {
                if (at > start && EMBLEMS.contains(lower.substring(start, lower.charAt(at - 1) == 's' ? at - 1 : at))) {
                    return true;
                }
                start = at + 1;
            }
        }
        return false;
    }
}
