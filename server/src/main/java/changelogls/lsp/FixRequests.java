package changelogls.lsp;

import changelogls.assist.actions.Action;
import changelogls.assist.actions.Actions;
import changelogls.assist.actions.SuppressAction;
import changelogls.lint.Finding;
import changelogls.lint.Fix;
import changelogls.lint.FixAll;
import changelogls.lsp.protocol.Convert;
import changelogls.lsp.protocol.Router;
import changelogls.model.Conflict;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.workspace.document.CheckedVersion;
import changelogls.workspace.document.Snapshot;
import changelogls.workspace.saving.SaveScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentSaveReason;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WillSaveTextDocumentParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Code actions, and the safe fixes on saving or formatting. */
final class FixRequests {
  private static final String FIX_ALL = CodeActionKind.SourceFixAll + ".changelog";
  private static final String SOURCE = CodeActionKind.Source + ".changelog";
  static final List<String> KINDS =
      List.of(CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, SOURCE, FIX_ALL);

  /** A selection of the whole file would otherwise bring every fix in it. */
  private static final int MAX_FINDINGS = 20;

  private final Session session;

  private FixRequests(Session session) {
    this.session = session;
  }

  static void register(Session session) {
    FixRequests requests = new FixRequests(session);
    Router router = session.router;
    router.onRequest("textDocument/codeAction", CodeActionParams.class, requests::actions);
    router.onRequest(
        "textDocument/willSaveWaitUntil",
        WillSaveTextDocumentParams.class,
        // A timed save comes in the middle of typing, when half a credit looks like a fault.
        params ->
            params.getReason() == TextDocumentSaveReason.AfterDelay
                ? Router.Lane.SAVING.runs(List::of)
                : requests.onSave(params.getTextDocument()));
    router.onRequest(
        "textDocument/formatting",
        DocumentFormattingParams.class,
        params -> requests.onSave(params.getTextDocument()));
  }

  private Supplier<?> onSave(TextDocumentIdentifier document) {
    SaveScope scope = session.workspace.saveScope(document.getUri());
    return Router.Lane.SAVING.runs(() -> scope == null ? List.of() : editsOnSave(scope));
  }

  private List<TextEdit> editsOnSave(SaveScope scope) {
    Snapshot snapshot = scope.snapshot();
    FixAll.Fixed result = scope.fix();
    List<TextEdit> edits =
        session.unlessOutdated(snapshot, Convert.edits(snapshot.text(), result.edits()));
    long removed = result.fixed().stream().filter(FixAll::removesCopy).count();
    if (removed > 0) {
      session.publisher.inform(
          removed == 1
              ? "Removed 1 repeated entry. Undo brings it back."
              : "Removed " + removed + " repeated entries. Undo brings them back.");
    }
    return edits;
  }

  private Supplier<?> actions(CodeActionParams params) {
    Range range = params.getRange();
    Objects.requireNonNull(range.getStart());
    Objects.requireNonNull(range.getEnd());
    CodeActionContext context =
        Objects.requireNonNullElse(params.getContext(), new CodeActionContext(List.of()));
    // Editors ask for fix-all alone when they are set to run it on saving.
    boolean onSaving = isWanted(FIX_ALL, context) && !isWanted(SOURCE, context);
    CheckedVersion version =
        session.workspace.current(params.getTextDocument().getUri(), CheckedVersion.class);
    return (onSaving ? Router.Lane.SAVING : Router.Lane.LONG)
        .runs(
            () ->
                version == null
                    ? List.of()
                    : session.unlessOutdated(
                        version, actions(version, Convert.span(version.text(), range), context)));
  }

  private List<CodeAction> actions(
      CheckedVersion version, Span selection, CodeActionContext context) {
    List<CodeAction> actions = new ArrayList<>();
    List<Finding> here =
        version.report().findings().stream()
            .filter(finding -> finding.span().touches(selection))
            .limit(MAX_FINDINGS)
            .toList();
    if (version instanceof Snapshot draft) {
      addNoteActions(draft, selection, context, actions);
    }
    if (isWanted(CodeActionKind.QuickFix, context)) {
      addQuickFixes(version, here, context, actions);
    }
    Router.stopIfCancelled();
    // Unasked, fix-all is offered only beside a safe fix, so that it costs nothing elsewhere.
    boolean besideSafeFix = here.stream().anyMatch(finding -> FixAll.automaticFix(finding) != null);
    if (isWanted(FIX_ALL, context) && (besideSafeFix || !isWanted("", context))) {
      List<Edit> edits = FixAll.inFile(version.report()).edits();
      if (!edits.isEmpty()) {
        actions.add(action(version, FIX_ALL, "Apply all safe changelog fixes", edits));
      }
    }
    Router.stopIfCancelled();
    if (version instanceof Snapshot snapshot
        && (isWanted(CodeActionKind.RefactorRewrite, context) || isWanted(SOURCE, context))) {
      for (Action action : Actions.at(session.workspace.openChangelogOf(snapshot), selection)) {
        if (isWanted(kind(action), context)) {
          actions.add(convert(snapshot, action));
        }
      }
    }
    return actions;
  }

  private void addNoteActions(
      Snapshot snapshot, Span selection, CodeActionContext context, List<CodeAction> actions) {
    boolean ofEntry =
        isWanted(CodeActionKind.QuickFix, context)
            || isWanted(CodeActionKind.RefactorRewrite, context);
    boolean ofFile =
        isWanted(SOURCE, context) && context.getTriggerKind() != CodeActionTriggerKind.Automatic;
    NoteRequests notes = ofEntry || ofFile ? NoteRequests.of(session, snapshot) : null;
    if (notes != null && ofEntry) {
      notes.actionsAt(selection.start()).stream()
          .filter(action -> isWanted(action.getKind(), context))
          .forEach(actions::add);
    }
    if (notes != null && ofFile) {
      actions.addAll(notes.savingAll(SOURCE));
    }
  }

  private void addQuickFixes(
      CheckedVersion version,
      List<Finding> here,
      CodeActionContext context,
      List<CodeAction> actions) {
    if (version instanceof Snapshot snapshot
        && here.stream().anyMatch(finding -> finding.rule().equals(Conflict.RULE))) {
      Edit merge = session.workspace.mergeByEntry(snapshot);
      if (merge != null) {
        actions.add(
            action(
                snapshot,
                CodeActionKind.QuickFix,
                "Merge the whole file by entry",
                List.of(merge)));
      }
    }
    here.forEach(finding -> addFixes(version, finding, context, actions));
    if (version.report().context().inDraft()) {
      here.stream()
          .filter(finding -> FixAll.soleFix(finding) != null)
          .map(Finding::rule)
          .distinct()
          .forEach(rule -> addFixOfRule(version, rule, actions));
    }
    for (Finding finding : here) {
      Router.stopIfCancelled();
      Action ignoring = SuppressAction.of(version.report(), finding);
      if (ignoring != null && !finding.rule().equals(Conflict.RULE)) {
        CodeAction action = convert(version, ignoring);
        action.setDiagnostics(diagnosticsOf(version, finding, context));
        actions.add(action);
      }
    }
  }

  private void addFixes(
      CheckedVersion snapshot,
      Finding finding,
      CodeActionContext context,
      List<CodeAction> actions) {
    for (Fix fix : finding.fixes()) {
      Router.stopIfCancelled();
      List<Edit> edits = snapshot.report().editsOf(fix, finding);
      if (!edits.isEmpty()) {
        CodeAction action = action(snapshot, CodeActionKind.QuickFix, fix.title(), edits);
        action.setDiagnostics(diagnosticsOf(snapshot, finding, context));
        // An editor applies a preferred fix without asking, so only a safe one may be.
        if (fix.safety().compareTo(Fix.Safety.OFFERED) < 0
            && session.features.takesPreferredActions()) {
          action.setIsPreferred(true);
        }
        actions.add(action);
      }
    }
  }

  /** One edit for all of a rule's findings, so that a reviewer reads one diff. */
  private void addFixOfRule(CheckedVersion snapshot, String rule, List<CodeAction> actions) {
    Router.stopIfCancelled();
    FixAll.Fixed all = FixAll.ofRules(snapshot.report(), List.of(rule));
    if (all.fixed().size() > 1) {
      String title = "Fix all " + all.fixed().size() + " " + rule + " findings in this file";
      actions.add(action(snapshot, CodeActionKind.QuickFix, title, all.edits()));
    }
  }

  /** The editor's own copies, by which it attaches a fix to a squiggle. */
  private static List<Diagnostic> diagnosticsOf(
      CheckedVersion snapshot, Finding finding, CodeActionContext context) {
    Range range = Convert.range(snapshot.text(), finding.span());
    return Objects.requireNonNullElse(context.getDiagnostics(), List.<Diagnostic>of()).stream()
        .filter(
            shown ->
                range.equals(shown.getRange())
                    && Either.forLeft(finding.rule()).equals(shown.getCode()))
        .toList();
  }

  private CodeAction convert(CheckedVersion snapshot, Action action) {
    return action(snapshot, kind(action), action.title(), action.edits());
  }

  private CodeAction action(CheckedVersion snapshot, String kind, String title, List<Edit> edits) {
    CodeAction action = new CodeAction(title);
    action.setKind(kind);
    action.setEdit(session.editOf(snapshot, edits));
    return action;
  }

  private static String kind(Action action) {
    return switch (action.purpose()) {
      case QUICK_FIX -> CodeActionKind.QuickFix;
      case REWRITE -> CodeActionKind.RefactorRewrite;
      case SOURCE -> SOURCE;
    };
  }

  private static boolean isWanted(String kind, CodeActionContext context) {
    List<String> only = context.getOnly();
    return only == null
        || only.isEmpty()
        || only.stream()
            .anyMatch(wanted -> wanted.isEmpty() || (kind + ".").startsWith(wanted + "."));
  }
}
