package changelogls.facts.sigs;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A Kubernetes special interest group.
 *
 * @param label such as {@code api-machinery}; lists are sorted by it
 * @param name what to write in a SIG list
 * @param otherName a second spelling that is right too
 * @param mission empty unless {@code sigs.yaml} tells it, as are the people's logins
 */
public record Sig(
    String label,
    String name,
    String otherName,
    boolean retired,
    String mission,
    List<String> chairs,
    List<String> techLeads) {

  private static final Map<String, String> OWN_CASE =
      Map.of(
          "api",
          "API",
          "aws",
          "AWS",
          "cli",
          "CLI",
          "gcp",
          "GCP",
          "vsphere",
          "vSphere",
          "vmware",
          "VMWare",
          "openstack",
          "OpenStack");

  /** A label as the release-notes generator prints it. */
  public static String printed(String label) {
    StringJoiner name = new StringJoiner(" ");
    for (String word : label.split("-")) {
      if (!word.isEmpty()) {
        String capitalised = word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
        name.add(OWN_CASE.getOrDefault(word, capitalised));
      }
    }
    return name.toString();
  }

  public boolean isSpelled(String written) {
    return written.equals(name) || written.equals(otherName);
  }

  Sig asRetired() {
    return new Sig(label, name, otherName, true, mission, chairs, techLeads);
  }
}
