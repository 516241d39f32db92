package dev.mdb.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only the rules: every name is resolved by the test, and nothing is connected to. */
class PublicAddressesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            127.0.0.1, loopback
            127.255.255.255, loopback
            ::1, loopback
            0.0.0.0, this machine
            ::, this machine
            10.255.255.255, private
            172.16.0.0, private
            172.31.255.255, private
            192.168.1.1, private
            fd12::1, private
            100.64.0.0, provider
            100.127.255.255, provider
            169.254.7.7, link-local
            fe80::1, link-local
            224.0.0.1, multicast
            ff02::1, multicast
            255.255.255.255, reserved
            198.19.0.1, reserved
            2001::1, reserved
            203.0.113.9, examples
            ::7f00:1, reserved
            64:ff9b::a00:1, private
            64:ff9b:1::1, reserved
            2002:7f00:1::, loopback
            """)
    void aNameThatLeadsInsideIsRefusedWithTheReason(String address, String reason) throws Exception {
        assertThat(verdict(PublicAddresses.builder(), "docs.example", address))
                .get()
                .asString()
                .contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "126.255.255.255", "128.0.0.0",
                        "172.15.255.255",
                "172.32.0.0", "192.169.0.0", "223.255.255.255", "2a00::1", "2001:200::1", "64:ff9b::b00:1",
                        "2002:b00:1::"
            })
    void theAddressesNextToEachRangeAreAllowed(String address) throws Exception {
        assertThat(verdict(PublicAddresses.builder(), "docs.example", address)).isEmpty();
    }

    @Test
    void anIpv4AddressInIpv6FormIsJudgedAsIpv4() throws Exception {
        byte[] mapped = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 1};
        assertThat(PublicAddresses.only().refusal("a.example", Inet6Address.getByAddress(null, mapped, 0), 80))
                .get()
                .asString()
                .contains("private");
    }

    @Test
    void eachAnswerForANameIsJudgedAfresh() throws Exception {
        Iterator<String> answers = List.of("11.0.0.1", "127.0.0.1").iterator();
        PublicAddresses guard = PublicAddresses.builder()
                .resolver(host -> List.of(InetAddress.getByName(answers.next())))
                .build();
        assertThat(verdict(guard, "changing.example")).isEmpty();
        assertThat(verdict(guard, "changing.example")).isPresent();
    }

    @Test
    void exceptionsAreNarrowAndADenialWins() throws Exception {
        PublicAddresses.Builder guard = PublicAddresses.builder()
                .allow("10.1.0.0/16")
                .allowHost("Wiki.example")
                .deny("10.1.2.3")
                .deny("11.0.0.0/24");
        assertThat(verdict(guard, "a.example", "10.1.9.9")).isEmpty();
        assertThat(verdict(guard, "a.example", "10.2.0.1")).isPresent();
        assertThat(verdict(guard, "wiki.example", "192.168.0.5")).isEmpty();
        assertThat(verdict(guard, "x.wiki.example", "192.168.0.5")).isPresent();
        assertThat(verdict(guard, "wiki.example", "10.1.2.3")).isPresent();
        assertThat(verdict(guard, "a.example", "64:ff9b::b00:1")).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"intranet", "10.0.0/8", "10.0.0.0/33", "300.1.1.1", "010.0.0.1", "1::2::3", ""})
    void aMalformedRangeIsRefused(String range) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PublicAddresses.builder().allow(range));
    }

    @Test
    void aPortIsNotSilentlyWidenedToTheWholeHost() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PublicAddresses.builder().allowHost("wiki.example:8080"));
    }

    private static Optional<String> verdict(PublicAddresses.Builder guard, String host, String address)
            throws UnknownHostException {
        return verdict(
                guard.resolver(name -> List.of(InetAddress.getByName(address))).build(), host);
    }

    private static Optional<String> verdict(PublicAddresses guard, String host) throws UnknownHostException {
        return guard.refusal(host, guard.resolve(host).get(0), 443);
    }
}
