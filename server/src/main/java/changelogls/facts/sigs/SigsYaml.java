package changelogls.facts.sigs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads the {@code sigs.yaml} of kubernetes/community, or a file of the same shape. */
public final class SigsYaml {
  public static final String FILE_NAME = "sigs.yaml";

  private SigsYaml() {}

  /**
   * The SIGs that a file lists.
   *
   * @throws IllegalArgumentException with the reason, if it is no YAML or lists no SIG
   */
  public static Sigs parse(String yaml) {
    Object root;
    try {
      root = new Load(LoadSettings.builder().build()).loadFromString(yaml);
    } catch (YamlEngineException e) {
      throw new IllegalArgumentException(String.valueOf(e.getMessage()).replaceAll("\\s+", " "), e);
    }
    List<Sig> sigs = new ArrayList<>();
    for (Object sig : list(root, "sigs")) {
      String name = text(sig, "name");
      String label = text(sig, "label");
      label = label.isEmpty() ? name.toLowerCase(Locale.ROOT).replace(' ', '-') : label;
      Object leadership = member(sig, "leadership");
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
      throw new IllegalArgumentException("it has no list \"sigs\" of names and labels");
    }
    return Sigs.of(sigs);
  }

  private static List<String> logins(@Nullable Object leadership, String role) {
    return list(leadership, role).stream()
        .map(person -> text(person, "github"))
        .filter(login -> !login.isEmpty())
        .toList();
  }

  private static @Nullable Object member(@Nullable Object node, String key) {
    return node instanceof Map<?, ?> map ? map.get(key) : null;
  }

  private static List<?> list(@Nullable Object node, String key) {
    return member(node, key) instanceof List<?> list ? list : List.of();
  }

  private static String text(@Nullable Object node, String key) {
    return member(node, key) instanceof String text ? text.strip() : "";
  }
}
