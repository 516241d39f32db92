package dev.mdb.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource({
        "https://Harbour.example/a b|c, harbour.example, 443, false",
        "HTTP://harbour.example?to=a@b.example, harbour.example, 80, false",
        "https://ann:p@ss@harbour.example:8443/, harbour.example, 8443, true",
        "https://harbour.example\\@other.example/, harbour.example, 443, false",
        "http://[::1]:8080/, [::1], 8080, false",
        "file:///tides.html, '', -1, false",
        "chrome-error://chromewebdata/, '', -1, false"
    })
    void theOriginIsReadAsABrowserReadsIt(String url, String host, int port, boolean login) {
        assertThat(Addresses.host(url)).isEqualTo(host);
        assertThat(Addresses.port(url)).isEqualTo(port);
        assertThat(Addresses.hasLogin(url)).isEqualTo(login);
    }

    @ParameterizedTest
    @CsvSource({
        "https://a.example/x, https://A.example:443/y, true, true",
        "http://a.example/, https://a.example/, false, true",
        "https://a.example/, http://a.example/, false, false",
        "https://a.example/, http://a.example:443/, false, false",
        "http://a.example:8080/, https://a.example/, false, false",
        "https://a.example/, https://www.a.example/, false, false",
        "file:///a.html, file:///b.html, false, false"
    })
    void headersGoOnlyToTheOriginOrItsHttpsForm(String first, String next, boolean same, boolean trusted) {
        assertThat(Addresses.sameOrigin(first, next)).isEqualTo(same);
        assertThat(Addresses.trusts(first, next)).isEqualTo(trusted);
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.0/25, 192.0.2.127, true",
        "192.0.2.0/25, 192.0.2.128, false",
        "192.0.2.1, 192.0.2.1, true",
        "2001:db8::/32, 2001:db8:1::1, true",
        "::/0, 192.0.2.1, false"
    })
    void aRangeHoldsAddressesOfItsOwnFamily(String range, String address, boolean held) throws UnknownHostException {
        assertThat(Addresses.range(range).test(InetAddress.getByName(address))).isEqualTo(held);
    }

    @ParameterizedTest
    @ValueSource(strings = {"harbour.example", "192.0.2.0/33", "192.0.2", ""})
    void whatIsNoRangeIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Addresses.range(text));
    }
}
