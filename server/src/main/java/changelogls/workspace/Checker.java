package changelogls.workspace;

import changelogls.lint.Failures;
import changelogls.lint.Finding;
import changelogls.workspace.document.Document;
import changelogls.workspace.document.DocumentVersion;
import changelogls.workspace.document.Unchecked;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Checks a document on the caller's thread and tells the listener. Only the telling is locked, so a
 * long check of one document holds up no other.
 */
final class Checker {
  private final Workspace.Listener listener;

  /** The documents for which the editor has been sent findings. */
  private final Set<Document> shown = new HashSet<>();

  Checker(Workspace.Listener listener) {
    this.listener = listener;
  }

  void publish(Document document) {
    DocumentVersion version = document.current();
    if (version == null) {
      clear(document);
      return;
    }
    try {
      tell(document, version, version.shownFindings());
    } catch (RuntimeException | VirtualMachineError e) {
      Unchecked instead =
          new Unchecked(version.location(), version.version(), Unchecked.Reason.of(e));
      tell(document, version, instead.shownFindings());
      Failures.log("Could not check " + version.location().uri(), e);
    }
  }

  /** Findings that are outdated by now are dropped. Whoever made the newer version publishes it. */
  private synchronized void tell(Document document, DocumentVersion checked, List<Finding> found) {
    if (Objects.equals(checked, document.current())) {
      shown.add(document);
      listener.checked(checked, found);
    }
  }

  private synchronized void clear(Document document) {
    if (document.current() == null && shown.remove(document)) {
      listener.cleared(document.location);
    }
  }
}
