package changelogls.assist.completion;

import changelogls.text.Edit;
import java.util.List;

/**
 * Completions, the best first.
 *
 * @param partial whether typing on can bring others
 */
public record Suggestions(List<Suggestion> items, boolean partial) {
  public static final Suggestions NONE = new Suggestions(List.of(), false);

  /** What is being completed. */
  public enum Icon {
    SIG,
    PERSON,
    REFERENCE,
    HEADING
  }

  /**
   * One completion.
   *
   * @param filterText what the editor matches against the text from the edit's start to the cursor
   * @param edits the one at the cursor, then any elsewhere
   */
  public record Suggestion(
      Icon icon, String label, String detail, String filterText, List<Edit> edits) {}
}
