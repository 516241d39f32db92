package dev.mdb.mcp.excerpt;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;

/** Counts tokens as {@code o200k_base} does. Its tables are loaded for the first count, which most sessions never make. */
public final class Tokens {
    private static final Encoding ENCODING = Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);

    private Tokens() {}

    /** What looks like a special token is a page's text like any other. */
    public static int count(String text) {
        return ENCODING.countTokensOrdinary(text);
    }
}
