package changelogls.maps;

import changelogls.model.reference.Ids;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One document of a map file. A value that it has replaces the pull request's own. */
public record NoteMap(YamlNode root) {
  /** 0 if it names no pull request. */
  public int number() {
    YamlNode pr = root.get(MapKey.PR.word());
    return pr == null || pr.form() != YamlNode.Form.PLAIN ? 0 : Ids.number(pr.value());
  }

  /** The mapping under {@code releasenote}. */
  public @Nullable YamlNode note() {
    return root.get(MapKey.RELEASENOTE.word());
  }

  /** The value of a key under {@code releasenote}, if it has one of the right type. */
  public @Nullable YamlNode get(MapKey key) {
    YamlNode note = note();
    YamlNode value = note == null ? null : note.get(key.word());
    return value != null && key.type().fits(value) ? value : null;
  }

  /** The labels in a list such as {@code sigs}, as they are written. */
  public static List<String> labels(YamlNode list) {
    return list.items().stream()
        .filter(item -> item.isScalar() && !item.isNull())
        .map(YamlNode::value)
        .toList();
  }
}
