package changelogls.facts.github;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** Adds a company's own certificates to those that Java trusts. */
final class TrustedCertificates {
  private TrustedCertificates() {}

  /**
   * Empty if the PEM file cannot be read. It may have been named for another program's sake, so
   * that is no failure as long as Java's own certificates will do.
   */
  static Optional<SSLContext> including(String pemFile) {
    try (InputStream pem = new FileInputStream(pemFile)) {
      List<Certificate> certificates =
          new ArrayList<>(CertificateFactory.getInstance("X.509").generateCertificates(pem));
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init((KeyStore) null);
      certificates.addAll(
          List.of(((X509TrustManager) trust.getTrustManagers()[0]).getAcceptedIssuers()));

      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate certificate : certificates) {
        store.setCertificateEntry(Integer.toString(store.size()), certificate);
      }
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return Optional.of(context);
    } catch (IOException | GeneralSecurityException e) {
      return Optional.empty();
    }
  }
}
