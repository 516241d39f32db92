package dev.mdb.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AfterALoginTest {
    @Test
    void printsThePageBehindTheForm(@TempDir Path folder) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            boolean known =
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8).equals("user=ann&password=s3cret");
            String form =
                    "<form method=post action=/berth><input type=text name=user><input type=password name=password><button>Go</button></form>";
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write((known ? "<h1>Your berth</h1><p>Number 12" : form).getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        PrintStream realOut = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        try {
            AfterALogin.main(new String[] {
                "http://127.0.0.1:" + server.getAddress().getPort(),
                "ann",
                Files.writeString(folder.resolve("password"), "s3cret\n").toString()
            });
        } finally {
            System.setOut(realOut);
            server.stop(0);
        }

        assertThat(out.toString(UTF_8)).contains("# Your berth", "Number 12").doesNotContain("s3cret");
    }
}
