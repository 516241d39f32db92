package dev.mdb.internal;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of IP addresses: those of {@code width} bits that start with the same {@code length} bits. */
public record Network(BigInteger prefix, int length, int width) {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern CIDR = Pattern.compile(
            "(?:(" + OCTET + "(?:\\." + OCTET + "){3})|([\\p{XDigit}.]*:[\\p{XDigit}:.]*))(?:/(\\d{1,3}))?");

    /** Reads {@code 10.0.0.0/8}, or a single address. It never asks a name server. */
    public static Network of(String cidr) {
        Matcher parts = CIDR.matcher(cidr);
        if (!parts.matches()) {
            throw malformed(cidr);
        }
        try {
            InetAddress start =
                    InetAddress.getByName(parts.group(1) != null ? parts.group(1) : "[" + parts.group(2) + "]");
            int width = start.getAddress().length * Byte.SIZE;
            int length = parts.group(3) == null ? width : Integer.parseInt(parts.group(3));
            if (length > width) {
                throw malformed(cidr);
            }
            return of(start, length);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException(malformed(cidr).getMessage(), e);
        }
    }

    /** A length beyond the address's own gives that address alone. */
    public static Network of(InetAddress start, int length) {
        byte[] bytes = start.getAddress();
        int width = bytes.length * Byte.SIZE;
        int fixed = Math.min(length, width);
        return new Network(new BigInteger(1, bytes).shiftRight(width - fixed), fixed, width);
    }

    public boolean contains(InetAddress address) {
        return of(address, length).equals(this);
    }

    private static IllegalArgumentException malformed(String cidr) {
        return new IllegalArgumentException("\"" + cidr + "\" is not an IP address or a range such as 10.1.0.0/16");
    }
}
