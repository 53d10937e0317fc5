package changelogls.assist.actions;

import changelogls.lint.CheckedFile;
import changelogls.lint.Finding;
import changelogls.lint.MapReport;
import changelogls.lint.Report;
import changelogls.maps.MapFile;
import changelogls.model.SuppressionComment;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.write.SuppressionEdits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a rule off for one entry or heading, with a comment above it. */
public final class SuppressAction {

  private SuppressAction() {}

  /** Null if there is no place for the comment. */
  public static @Nullable Action of(CheckedFile file, Finding finding) {
    int offset = finding.span().start();
    Edit comment =
        file instanceof MapReport map
            ? inMap(map.file(), offset, finding.rule())
            : SuppressionEdits.disableAt(((Report) file).changelog(), offset, finding.rule());
    return comment == null
        ? null
        : new Action(
            Action.Purpose.QUICK_FIX, "Ignore " + finding.rule() + " here", List.of(comment));
  }

  /** In a map, the comment goes above the key. Null if the file has no keys to go by. */
  private static @Nullable Edit inMap(MapFile file, int offset, String rule) {
    int key = file.startOfKeyAt(offset);
    String source = file.source();
    String margin = key < 0 ? "" : source.substring(Lines.start(source, key), key);
    if (key < 0 || !margin.isBlank()) {
      return null;
    }
    return Edit.insert(
        key, SuppressionComment.disablingNextInYaml(rule) + Lines.breakOf(source) + margin);
  }
}
