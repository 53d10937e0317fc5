package changelogls.lint;

import changelogls.text.Edit;
import changelogls.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state of a changelog or a map, with its findings. */
public abstract sealed class CheckedFile permits Report, MapReport {
  final List<Rule> rules;
  final RuleRunner runner;
  final List<Finding> findings = new ArrayList<>();

  CheckedFile(List<Rule> rules, RuleRunner runner) {
    this.rules = rules;
    this.runner = runner;
  }

  public abstract Text text();

  public final Context context() {
    return runner.context;
  }

  /** In the order of the text, with offsets from the start of the file. */
  public final List<Finding> findings() {
    return findings;
  }

  /** The names of the rules that threw, whose findings may be missing. */
  public final List<String> failedRules() {
    return List.copyOf(runner.failed);
  }

  /** Why no fix may be applied unless a person picks it, in words that follow "because". */
  public final @Nullable String obstacleToFixes() {
    return context().settings().mistaken() ? "its settings have a mistake" : obstacleInText();
  }

  abstract @Nullable String obstacleInText();

  public final boolean allowsAutomaticFixes() {
    return obstacleToFixes() == null;
  }

  /** All the edits of a fix for one of the findings. */
  public abstract List<Edit> editsOf(Fix fix, Finding finding);

  /** The file once the edits, which are sorted, have been made. */
  public abstract CheckedFile after(List<Edit> edits);
}
