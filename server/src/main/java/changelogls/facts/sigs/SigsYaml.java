package changelogls.facts.sigs;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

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
    Object root;
    try {
      Iterator<Object> documents =
          new Load(LoadSettings.builder().build()).loadAllFromString(yaml).iterator();
      root = documents.hasNext() ? documents.next() : null;
    } catch (MarkedYamlEngineException e) {
      throw new UnusableException(
          "it is not valid YAML (" + e.getProblem() + ")",
          e.getProblemMark().map(Mark::getLine).orElse(0));
    } catch (YamlEngineException e) {
      throw new UnusableException(String.valueOf(e.getMessage()).replaceAll("\\s+", " "), 0);
    }
    if (!(root instanceof Map<?, ?> keys && keys.containsKey("sigs"))) {
      return Optional.empty();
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
      throw new UnusableException(NO_SIGS, 0);
    }
    return Optional.of(Sigs.of(sigs));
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
