package changelogls.lsp;

import changelogls.config.Mistake;
import changelogls.config.Severity;
import changelogls.lint.Finding;
import changelogls.lsp.protocol.ClientFeatures;
import changelogls.lsp.protocol.Diagnostics;
import changelogls.lsp.protocol.ProgressNotifier;
import changelogls.lsp.protocol.RpcConnection;
import changelogls.text.Text;
import changelogls.workspace.Limits;
import changelogls.workspace.Workspace;
import changelogls.workspace.document.DocumentLocation;
import changelogls.workspace.document.DocumentVersion;
import changelogls.workspace.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** Sends findings to the editor. */
final class Publisher implements Workspace.Listener {
  /** The codes of diagnostics that come from no rule. */
  private static final String LIMIT = "limit";

  private static final String SETTINGS = "settings";

  private final RpcConnection connection;
  private volatile boolean withRelated;
  private volatile @Nullable ProgressNotifier progress;
  private List<Project.Problem> shownProblems = List.of();

  Publisher(RpcConnection connection) {
    this.connection = connection;
  }

  void adaptTo(ClientFeatures features) {
    withRelated = features.showsRelatedPlaces();
    progress = features.showsProgress() ? new ProgressNotifier(connection) : null;
  }

  @Override
  public void checked(DocumentVersion checked, List<Finding> findings) {
    send(checked.location(), checked.version(), checked.text(), capped(findings, checked));
  }

  @Override
  public void cleared(DocumentLocation location) {
    send(location, null, Text.of(""), List.of());
  }

  @Override
  public void problems(List<Project.Problem> problems) {
    if (problems.isEmpty() ? shownProblems.isEmpty() : problems.equals(shownProblems)) {
      return;
    }
    Map<Path, List<Mistake>> byFile = new LinkedHashMap<>();
    shownProblems.forEach(problem -> byFile.put(problem.file(), new ArrayList<>()));
    problems.forEach(
        problem ->
            byFile
                .computeIfAbsent(problem.file(), file -> new ArrayList<>())
                .add(problem.mistake()));
    byFile.forEach(this::sendMistakes);
    // Many editors show no diagnostics for a file that is not open.
    if (!problems.isEmpty() && !shownProblems.contains(problems.get(0))) {
      warn(problems.get(0).describe());
    }
    shownProblems = problems;
  }

  @Override
  public void loading(String source, boolean began) {
    if (progress != null && began) {
      progress.begin(source);
    } else if (progress != null) {
      progress.end(source);
    }
  }

  @Override
  public void warn(String message) {
    show(MessageType.Warning, message);
  }

  void inform(String message) {
    show(MessageType.Info, message);
  }

  private void show(MessageType type, String message) {
    connection.notify("window/showMessage", new MessageParams(type, "changelog-ls: " + message));
  }

  private void sendMistakes(Path file, List<Mistake> mistakes) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    for (Mistake mistake : mistakes) {
      Range range =
          new Range(
              new Position(mistake.line(), mistake.column()),
              new Position(mistake.line(), mistake.column() + mistake.length()));
      diagnostics.add(
          new Diagnostic(
              range, mistake.message(), DiagnosticSeverity.Error, Diagnostics.SOURCE, SETTINGS));
    }
    connection.notify(
        "textDocument/publishDiagnostics",
        new PublishDiagnosticsParams(DocumentLocation.of(file).uri(), diagnostics));
  }

  private void send(
      DocumentLocation location, @Nullable Integer version, Text text, List<Finding> findings) {
    connection.notify(
        "textDocument/publishDiagnostics",
        new Diagnostics(location.uri(), version, text, findings, withRelated));
  }

  /** The most severe findings, and among equals those nearest to the focus. */
  private static List<Finding> capped(List<Finding> all, DocumentVersion checked) {
    if (all.size() <= Limits.MAX_DIAGNOSTICS) {
      return all;
    }
    int focus = checked.focus();
    List<Finding> shown = new ArrayList<>(all);
    shown.sort(
        Comparator.comparing(Finding::severity)
            .thenComparingInt(finding -> Math.abs(finding.span().start() - focus)));
    shown.subList(Limits.MAX_DIAGNOSTICS - 1, shown.size()).clear();
    String message =
        "Only the "
            + shown.size()
            + " most severe and newest of "
            + all.size()
            + " findings are shown, which is the limit. \"changelog-ls check\" lists all.";
    shown.add(
        new Finding(
            LIMIT, Severity.INFORMATION, checked.text().line(0), message, List.of(), List.of()));
    return shown;
  }
}
