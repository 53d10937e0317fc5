package changelogls.workspace;

import changelogls.facts.Draft;
import changelogls.facts.Facts;
import changelogls.facts.draft.DraftReader;
import changelogls.lint.Context;
import changelogls.text.Text;
import changelogls.workspace.document.Document;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.Documents;
import changelogls.workspace.document.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files of a release's notes as the editor has them now, for requests that span several. */
public final class Drafts {
  final DraftReader reader;
  private final Documents documents;

  /**
   * A file that is open in the editor, whatever its kind.
   *
   * @param location with the URI as the editor spells it
   */
  public record OpenFile(DocumentLocation location, int version, Text text) {}

  Drafts(Documents documents) {
    this.documents = documents;
    this.reader = new DraftReader(documents::texts);
  }

  /**
   * A draft's context with its JSON and maps read afresh, since edits must fit those files. Null if
   * it is no draft, or its JSON cannot be read.
   */
  @SuppressWarnings("ReferenceEquality")
  public @Nullable Context freshContext(Snapshot snapshot) {
    Path folder = snapshot.location().folder();
    if (folder == null || !Draft.isDraftName(snapshot.location().fileName())) {
      return null;
    }
    try {
      Draft draft = reader.read(folder, () -> {});
      return snapshot.project().facts().draft().orElse(null) == draft
          ? snapshot.report().context()
          : snapshot.project().with(Facts.ofDraft(draft)).contextFor(snapshot.changelog());
    } catch (IOException e) {
      return null;
    }
  }

  public @Nullable OpenFile opened(Path file) {
    Document document = documents.find(DocumentLocation.of(file).uri());
    return document == null ? null : document.asOpenFile();
  }

  /** The editor's text of a file, or else the one on disk. Null if there is neither. */
  public @Nullable Text textOf(Path file) {
    OpenFile open = opened(file);
    try {
      return open != null ? open.text : Text.of(TextFiles.read(file));
    } catch (IOException e) {
      return null;
    }
  }
}
