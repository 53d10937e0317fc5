package changelogls.lint;

import changelogls.maps.MapFile;
import changelogls.maps.MapText;
import changelogls.maps.NoteMap;
import changelogls.model.SuppressionComment;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The findings for a map file. Maps are small, so each state is checked from scratch. */
public final class MapReport extends CheckedFile {
  /** The longest real note has 3,000 characters. Each fix reads the whole text back. */
  private static final int MAX_PROSE_LENGTH = 20_000;

  private final MapFile file;
  private final Text text;
  private final List<Suppressions.Directive> directives = new ArrayList<>(0);

  public MapReport(MapFile file, List<Rule> rules, Context context) {
    super(rules, new RuleRunner(rules, context));
    this.file = file;
    this.text = Text.of(file.source());
    findings.addAll(runner.checkMap(file));
    for (NoteMap map : file.maps()) {
      MapText note = MapText.of(file, map);
      if (note != null && !note.value().isBlank() && note.value().length() <= MAX_PROSE_LENGTH) {
        findings.addAll(runner.checkProse(note));
      }
    }
    for (SuppressionComment comment : file.suppressionComments()) {
      Suppressions.addDirectives(comment, file.source(), 0, directives);
    }
    if (!directives.isEmpty()) {
      findings.removeIf(new Suppressions(directives, file::endOfValueAfter, text.length())::hides);
    }
    findings.sort(Report::inTextOrder);
  }

  public MapFile file() {
    return file;
  }

  @Override
  public Text text() {
    return text;
  }

  @Override
  @Nullable String obstacleInText() {
    return Suppressions.obstacleToFixes(directives, rules, text);
  }

  @Override
  public List<Edit> editsOf(Fix fix, Finding finding) {
    return fix.furtherEdits() == null ? fix.ownEdits() : List.of();
  }

  @Override
  public MapReport after(List<Edit> edits) {
    MapFile edited = MapFile.parse(file.name(), Edits.apply(file.source(), edits));
    return new MapReport(edited, rules, runner.context);
  }
}
