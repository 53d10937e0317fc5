package changelogls.facts.sigs;

import changelogls.maps.YamlNode;
import changelogls.maps.YamlReader;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the {@code sigs.yaml} of kubernetes/community, or a file of the same shape. */
public final class SigsYaml {
  public static final String FILE_NAME = "sigs.yaml";

  public static final String NO_SIGS = "it has no list \"sigs\" of names and labels";

  /** The file is no YAML, or its list of SIGs cannot be used. */
  public static final class UnusableException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Counted from 0. */
    public final int line;

    UnusableException(String reason, int line) {
      super(reason);
      this.line = line;
    }
  }

  private SigsYaml() {}

  /** The SIGs that a file lists. Empty if it is good YAML about something else. */
  public static Optional<Sigs> parse(String yaml) throws UnusableException {
    List<YamlNode> documents;
    try {
      documents = YamlReader.read(yaml);
    } catch (YamlReader.BrokenException e) {
      throw new UnusableException(
          "it is not valid YAML. " + e.error.message().replaceFirst("\\.$", ""),
          Text.of(yaml).position(e.error.span().start()).line());
    }
    if (documents.isEmpty() || documents.get(0).pair("sigs") == null) {
      return Optional.empty();
    }
    List<Sig> sigs = new ArrayList<>();
    for (YamlNode sig : list(documents.get(0), "sigs")) {
      String name = text(sig, "name");
      String label = text(sig, "label");
      label = label.isEmpty() ? name.toLowerCase(Locale.ROOT).replace(' ', '-') : label;
      YamlNode leadership = sig.get("leadership");
      if (!label.isEmpty()) {
        sigs.add(
            Sigs.named(
                label,
                name,
                text(sig, "mission_statement"),
                logins(leadership, "chairs"),
                logins(leadership, "tech_leads")));
      }
    }
    if (sigs.isEmpty()) {
      throw new UnusableException(NO_SIGS, 0);
    }
    return Optional.of(Sigs.of(sigs));
  }

  private static List<String> logins(@Nullable YamlNode leadership, String role) {
    return list(leadership, role).stream()
        .map(person -> text(person, "github"))
        .filter(login -> !login.isEmpty())
        .toList();
  }

  private static List<YamlNode> list(@Nullable YamlNode node, String key) {
    YamlNode list = node == null ? null : node.get(key);
    return list == null ? List.of() : list.items();
  }

  private static String text(YamlNode node, String key) {
    YamlNode text = node.get(key);
    return text == null ? "" : text.value().strip();
  }
}
