package dev.mdb.policy;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range of IP addresses: those of {@code width} bits that start with the same {@code length} bits. */
record Network(BigInteger prefix, int length, int width) {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern CIDR = Pattern.compile(
            "(?:(" + OCTET + "(?:\\." + OCTET + "){3})|([\\p{XDigit}.]*:[\\p{XDigit}:.]*))(?:/(\\d{1,3}))?");

    /** Reads {@code 10.0.0.0/8}, or a single address. It never asks a name server. */
    static Network of(String cidr) {
        Matcher parts = CIDR.matcher(cidr);
        if (!parts.matches()) {
            throw malformed(cidr);
        }
        try {
            byte[] bytes = InetAddress.getByName(parts.group(1) != null ? parts.group(1) : "[" + parts.group(2) + "]")
                    .getAddress();
            int width = bytes.length * Byte.SIZE;
            int length = parts.group(3) == null ? width : Integer.parseInt(parts.group(3));
            if (length > width) {
                throw malformed(cidr);
            }
            return new Network(new BigInteger(1, bytes).shiftRight(width - length), length, width);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException(malformed(cidr).getMessage(), e);
        }
    }

    boolean contains(byte[] address) {
        return address.length * Byte.SIZE == width
                && new BigInteger(1, address).shiftRight(width - length).equals(prefix);
    }

    private static IllegalArgumentException malformed(String cidr) {
        return new IllegalArgumentException("\"" + cidr + "\" is not an IP address or a range such as 10.1.0.0/16");
    }
}
