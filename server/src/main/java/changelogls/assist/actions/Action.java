package changelogls.assist.actions;

import changelogls.text.Edit;
import java.util.List;

/** A change that a person can pick, with its edits in the file's coordinates. */
public record Action(Purpose purpose, String title, List<Edit> edits) {
  /** Where an editor shows it. */
  public enum Purpose {
    QUICK_FIX,
    REWRITE,
    /** About a whole release or file. */
    SOURCE
  }
}
