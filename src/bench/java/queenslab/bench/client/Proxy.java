package queenslab.bench.client;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** An installed nginx on loopback, running docs/host/nginx.conf with other ports and a certificate of its own. */
public final class Proxy implements AutoCloseable {
    /** What the sample expects of the server. */
    public static final Map<String, String> SETTINGS =
            Map.of("SERVER_SERVLET_CONTEXT_PATH", "/queens", "QUEENS_TRUSTED_PROXIES", "127.0.0.1");

    private static final String AROUND_THE_SAMPLE = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events { worker_connections 8192; }
            http {
                client_body_temp_path body;
                proxy_temp_path proxy;
                fastcgi_temp_path fastcgi;
                uwsgi_temp_path uwsgi;
                scgi_temp_path scgi;
                include sample.conf;
            }
            """;

    private final Path folder =
            Files.createTempDirectory(Path.of("target"), "bench-nginx-").toAbsolutePath();
    private final Process process;

    /** Make it before the first {@link Browser}, which fixes the certificates that all of them trust. */
    public Proxy(ServerProcess server) throws IOException, GeneralSecurityException {
        int port = Programs.freePort();
        Files.writeString(folder.resolve("nginx.conf"), AROUND_THE_SAMPLE);
        Files.writeString(
                folder.resolve("sample.conf"),
                Files.readString(Path.of("docs", "host", "nginx.conf"))
                        .replace("listen 443", "listen 127.0.0.1:" + port)
                        .replace("listen 80", "listen 127.0.0.1:" + Programs.freePort())
                        .replace(":8080", ":" + server.address().getPort())
                        .replaceAll("/etc/ssl/(certs|private)|/var/log/nginx", folder.toString()));
        String certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=example.edu"
                + " -addext subjectAltName=IP:127.0.0.1 -keyout example.edu.key -out example.edu.pem";
        Programs.run(Programs.at(Path.of("openssl"), certify.split(" ")).directory(folder.toFile()));
        trustOnly(folder.resolve("example.edu.pem"));

        process = Programs.start(
                Programs.at(Path.of("/usr/sbin/nginx"), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr")
                        .redirectOutput(folder.resolve("nginx.out").toFile()));
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        while (!Files.exists(folder.resolve("nginx.pid"))) {
            if (!process.isAlive()) {
                throw new IOException("nginx did not start; see " + folder);
            }
            Waits.sleep(Duration.ofMillis(100));
        }
        server.reachThrough(URI.create("https://127.0.0.1:" + port + "/queens/"));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static void trustOnly(Path certificate) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream pem = Files.newInputStream(certificate)) {
            trusted.setCertificateEntry(
                    "proxy", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        SSLContext.setDefault(tls);
    }
}
