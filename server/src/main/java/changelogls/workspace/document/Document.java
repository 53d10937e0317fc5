package changelogls.workspace.document;

import changelogls.facts.Facts;
import changelogls.lint.Failures;
import changelogls.text.Lines;
import changelogls.text.Text;
import changelogls.workspace.Drafts;
import changelogls.workspace.Limits;
import changelogls.workspace.TextFiles;
import changelogls.workspace.document.Unchecked.Reason;
import changelogls.workspace.project.Project;
import changelogls.workspace.saving.SaveScope;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A file that is open in the editor. Its lock is held to follow a change, and never to check. */
public final class Document {
  public final DocumentLocation location;
  private int version;
  private boolean closed;
  private Project project;
  private @Nullable DocumentKind kind;

  /** Null once it could not be kept, until the editor sends a whole text again. */
  private @Nullable Text text;

  /** Null if the document is of no kind, or could not be read. */
  private @Nullable Content content;

  /** Why a document of some kind has no content. */
  private Reason failure = Reason.BUG;

  private volatile @Nullable DocumentVersion current;

  public Document(DocumentLocation location, int version, String opened, Project project) {
    this.location = location;
    this.version = version;
    this.project = project;
    this.kind = DocumentKind.of(location, project.settings());
    followAsText(List.of(new TextChange(null, null, opened)));
    read();
    renew();
  }

  /** Null if there is nothing to show for this document. */
  public @Nullable DocumentVersion current() {
    return current;
  }

  /** Null while its text cannot be followed. */
  public synchronized Drafts.@Nullable OpenFile asOpenFile() {
    return text == null ? null : new Drafts.OpenFile(location, version, text);
  }

  public synchronized void change(int newVersion, List<TextChange> changes) {
    version = newVersion;
    if (!followInContent(changes)) {
      // Whatever the parser does, the text stays in step with the editor's.
      followAsText(changes);
      read();
    }
    renew();
  }

  /** Returns whether there is a new version to publish. */
  public synchronized boolean saved() {
    boolean changed = content != null && content.saved();
    if (changed) {
      renew();
    }
    return changed;
  }

  public synchronized void close() {
    closed = true;
    renew();
  }

  /**
   * Takes up new settings. Returns whether they differ from the old ones.
   *
   * @param stillHolds asked under the lock, so that a slow reader cannot bring back old settings
   */
  public synchronized boolean moveTo(Project newProject, BooleanSupplier stillHolds) {
    if (newProject.sameAs(project) || !stillHolds.getAsBoolean()) {
      return false;
    }
    project = newProject.with(project.facts());
    DocumentKind newKind = DocumentKind.of(location, project.settings());
    if (newKind != kind) {
      kind = newKind;
      read();
    }
    renew();
    return true;
  }

  public synchronized void learn(Facts facts) {
    project = project.with(facts);
    renew();
  }

  /** Null unless it is a changelog. */
  public synchronized @Nullable SaveScope saveScope() {
    return content instanceof ChangelogContent changelog && current instanceof Snapshot snapshot
        ? changelog.saveScope(snapshot)
        : null;
  }

  private boolean followInContent(List<TextChange> changes) {
    if (content == null || text == null) {
      return false;
    }
    long longest = text.length();
    long mostBreaks = text.lineCount() - 1L;
    for (TextChange change : changes) {
      longest = change.text().length() + (change.isWhole() ? 0 : longest);
      mostBreaks = Lines.countBreaks(change.text()) + (change.isWhole() ? 0 : mostBreaks);
      if (Limits.areExceededBy(longest, mostBreaks) || TextFiles.hasNul(change.text())) {
        return false;
      }
    }
    try {
      text = content.change(changes);
      return true;
    } catch (RuntimeException | VirtualMachineError e) {
      Failures.log("Could not follow an edit of " + location.uri(), e);
      return false;
    }
  }

  private void followAsText(List<TextChange> changes) {
    content = null;
    try {
      for (TextChange change : changes) {
        if (change.isWhole()) {
          text = change.text().length() > Limits.MAX_FILE_SIZE ? null : Text.of(change.text());
        } else if (text != null) {
          text = text.edited(change.asEditOf(text));
        } else {
          continue;
        }
        if (text == null || Limits.areExceededBy(text.length(), text.lineCount() - 1L)) {
          text = null;
          failure = Reason.TOO_LARGE;
        }
      }
    } catch (RuntimeException | VirtualMachineError e) {
      text = null;
      fail(e);
    }
  }

  private void read() {
    content = null;
    if (kind == null || text == null) {
      return;
    }
    try {
      if (TextFiles.hasNul(text.toString())) {
        failure = Reason.NOT_TEXT;
      } else {
        content = kind.read(location, text);
      }
    } catch (RuntimeException | VirtualMachineError e) {
      fail(e);
    }
  }

  private void fail(Throwable cause) {
    failure = Reason.of(cause);
    Failures.log("Could not read " + location.uri(), cause);
  }

  private void renew() {
    if (closed || kind == null) {
      current = null;
    } else if (content != null) {
      current = content.asVersion(version, project);
    } else {
      current = new Unchecked(location, version, failure);
    }
  }
}
