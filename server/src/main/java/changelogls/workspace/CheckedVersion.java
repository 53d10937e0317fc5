package changelogls.workspace;

import changelogls.lint.CheckedFile;

/** A version of a document that could be read, and so has findings with fixes. */
public interface CheckedVersion extends DocumentVersion {
  /** Worked out on first use, so that the versions within a burst of edits are never checked. */
  CheckedFile report();
}
