package changelogls.facts.github;

import static changelogls.facts.Facts.Existence.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import changelogls.cli.Program;
import changelogls.facts.GitHubAccess;
import changelogls.facts.loading.FactsLoader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A host with a certificate of the company's own, behind a proxy. */
class CompanyNetworkTest extends GitHubFixture {
  private static final String PASSWORD = "not-secret";

  @TempDir static Path keys;
  private static FakeGitHub company;

  @BeforeAll
  static void startWithANewCertificate() throws Exception {
    String keytool =
        "-genkeypair -alias host -keyalg EC -dname CN=host -ext san=ip:127.0.0.1"
            + " -J-XX:TieredStopAtLevel=1 -keystore keys.p12 -storepass "
            + PASSWORD;
    String program = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    assertThat(
            Program.run(keys, (program + "\n" + keytool.replace(' ', '\n')).split("\n")).exitCode())
        .isZero();
    KeyStore store =
        KeyStore.getInstance(keys.resolve("keys.p12").toFile(), PASSWORD.toCharArray());
    Files.writeString(
        keys.resolve("root.pem"),
        """
        -----BEGIN CERTIFICATE-----
        %s
        -----END CERTIFICATE-----
        """
            .formatted(
                Base64.getMimeEncoder().encodeToString(store.getCertificate("host").getEncoded())));
    KeyManagerFactory identity = KeyManagerFactory.getInstance("PKIX");
    identity.init(store, PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(identity.getKeyManagers(), null, null);
    company = new FakeGitHub(tls);
  }

  @AfterAll
  static void stopTheHost() {
    company.close();
  }

  private FactsLoader.Result loadWith(Map<String, String> variables) throws InterruptedException {
    Map<String, String> all = new HashMap<>(variables);
    all.putIfAbsent("SSL_CERT_FILE", keys.resolve("root.pem").toString());
    access = company.access(all);
    return load(1);
  }

  private static void assertAnswered(FactsLoader.Result result) {
    assertThat(result.failures()).isEmpty();
    assertThat(result.facts().existence(pr(1))).isEqualTo(MISSING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "no-such-file.pem"})
  void anUntrustedCertificateIsNamedWithItsCure(String pemFile) throws Exception {
    assertThat(loadWith(Map.of("SSL_CERT_FILE", pemFile)).failures())
        .singleElement()
        .asString()
        .contains("certificate that is not trusted", "SSL_CERT_FILE");
    assertAnswered(loadWith(Map.of()));
  }

  @Test
  void theProxyCarriesTheRequestAndNeverSeesTheToken() throws Exception {
    try (FakeProxy proxy = new FakeProxy(company.address())) {
      assertAnswered(loadWith(Map.of("https_proxy", proxy.address(), "NO_PROXY", "127.0.0.1")));
      assertThat(proxy.requests).isEmpty();

      assertAnswered(loadWith(Map.of("https_proxy", proxy.address())));
      assertThat(proxy.requests)
          .singleElement()
          .asString()
          .startsWith("CONNECT 127.0.0.1:" + company.address().getPort())
          .doesNotContain(FakeGitHub.TOKEN);
    }
  }

  @Test
  void theProxysPasswordGoesOnlyToTheProxy() throws Exception {
    try (FakeProxy proxy = new FakeProxy(company.address())) {
      proxy.required = "Basic " + Base64.getEncoder().encodeToString("ada:p@ss".getBytes(UTF_8));
      assertAnswered(loadWith(Map.of("HTTPS_PROXY", "http://ada:p%40ss@" + proxy.address())));
      assertThat(company.sawProxyPassword).isFalse();
      assertThat(loadWith(Map.of("HTTPS_PROXY", "http://ada:wrong@" + proxy.address())).failures())
          .singleElement()
          .asString()
          .contains("HTTPS_PROXY")
          .doesNotContain("wrong");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"socks5://127.0.0.1:1", "http://ada:my secret@127.0.0.1:1"})
  void aProxyThatCannotBeUsedIsNotPassedBy(String proxy) throws Exception {
    assertThat(loadWith(Map.of("HTTPS_PROXY", proxy)).failures())
        .containsExactly("HTTPS_PROXY must have the form http://HOST:PORT.");
  }

  /** Only the choice is tested here. Nothing is sent. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://git.example.com | * | false
          https://git.example.com | localhost, Example.com | false
          https://git.example.com | .example.com | false
          https://git.example.com | *.example.com | false
          https://git.example.com | git.example.com:443 | false
          https://git.example.com | git.example.com:8443 | true
          https://git.example.com | ample.com,, | true
          http://127.0.0.1 | '' | false
          """)
  void noProxyNamesHostsAndTheirSubdomains(URI target, String exemptions, boolean proxied)
      throws Exception {
    var variables = Map.of("HTTPS_PROXY", "127.0.0.1:1", "no_proxy", exemptions);
    assertThat(HttpsProxy.forTarget(target, new GitHubAccess("", variables)) != null)
        .isEqualTo(proxied);
  }
}
