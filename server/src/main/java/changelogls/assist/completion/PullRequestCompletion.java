package changelogls.assist.completion;

import changelogls.assist.Cursor;
import changelogls.assist.OpenChangelog;
import changelogls.assist.PullRequestText;
import changelogls.assist.completion.Suggestions.Icon;
import changelogls.assist.completion.Suggestions.Suggestion;
import changelogls.assist.release.MissingEntries;
import changelogls.facts.Draft;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.model.Passage;
import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.syntax.Block;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.PlainText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** After {@code #}: merged PRs that the file lacks, found by number or by words of the title. */
final class PullRequestCompletion {
  private static final int MAX_ITEMS = 50;
  private static final int MAX_UNRELEASED = 1000;
  private static final int MAX_LABEL = 100;

  private final OpenChangelog opened;
  private final TypedMention typed;
  private final PullRequestText style;

  private PullRequestCompletion(OpenChangelog opened, TypedMention typed) {
    this.opened = opened;
    this.typed = typed;
    this.style = new PullRequestText(opened, typed.cursor().passage());
  }

  /** The newest first, after the one whose whole number was typed. */
  static List<Suggestion> of(OpenChangelog opened, TypedMention typed) {
    if (!opened.facts().hasDraft() && opened.facts().history().isEmpty()) {
      return List.of();
    }
    PullRequestCompletion completion = new PullRequestCompletion(opened, typed);
    return completion.style.sigil() == typed.sigil() ? completion.suggestions() : List.of();
  }

  private List<Suggestion> suggestions() {
    List<String> words = List.of(typed.typed().toLowerCase(Locale.ROOT).split(" ", -1));
    int number = Ids.number(typed.typed());
    return MissingEntries.lackedBy(opened, merged(), typed.cursor().passage())
        .filter(pr -> matches(pr, words))
        .sorted(Comparator.comparing(pr -> pr.number() != number))
        .limit(MAX_ITEMS)
        .map(this::suggest)
        .toList();
  }

  /** A draft lies in another repository than the one whose changes it lists. */
  private Stream<PullRequest> merged() {
    Draft draft = opened.facts().draft().orElse(null);
    if (draft != null) {
      return draft.notes().descendingMap().values().stream()
          .filter(note -> !note.doNotPublish())
          .map(Draft.Note::asPullRequest);
    }
    History history = opened.facts().history().orElseThrow();
    return Stream.concat(
        history.mergedSinceLastTag().stream().limit(MAX_UNRELEASED),
        history.recentlyMerged().stream()
            .filter(pr -> history.revertedAtHead(PrId.own(pr.number())).isEmpty()));
  }

  private boolean matches(PullRequest pr, List<String> words) {
    String title = titleOf(pr).toLowerCase(Locale.ROOT);
    String number = Integer.toString(pr.number());
    return Ids.number(typed.typed()) > 0
        ? number.startsWith(typed.typed())
        : words.stream().allMatch(title::contains);
  }

  private String titleOf(PullRequest pr) {
    Optional<Draft.Note> note = opened.facts().draftNote(PrId.own(pr.number()));
    return note.map(Draft.Note::text).orElse(pr.titleForEntry());
  }

  private Suggestion suggest(PullRequest pr) {
    List<Edit> edits = new ArrayList<>(editsFor(pr));
    String title = StringUtils.abbreviate(PlainText.oneLine(titleOf(pr)), "…", MAX_LABEL);
    String login = PullRequestText.loginOf(pr, opened);
    String written = edits.stream().map(Edit::text).collect(Collectors.joining());
    edits.addAll(style.definitions(opened.changelog(), pr.number(), login, written));
    // Editors filter again, each in its own way; all keep an item that starts with what was typed.
    String covered =
        opened.changelog().text().slice(edits.get(0).span().start(), typed.cursor().offset());
    return new Suggestion(
        Icon.REFERENCE,
        (style.sigil() + (pr.number() + " " + title)).strip(),
        login == null ? "" : "@" + login,
        covered + " " + pr.number() + " " + searchable(title),
        edits);
  }

  /** Leaves out the brackets of "fix(api)", which would keep the list open after "(#12)". */
  private static String searchable(String title) {
    StringBuilder kept = new StringBuilder();
    title.chars().filter(c -> TypedMention.isSearchChar((char) c)).forEach(kept::appendCodePoint);
    return kept.toString();
  }

  /** The whole credit at the end of an entry; elsewhere, and within a credit, only the number. */
  private List<Edit> editsFor(PullRequest pr) {
    Cursor cursor = typed.cursor();
    Passage passage = cursor.passage();
    String source = cursor.source();
    int start = typed.replaced().start() - cursor.origin();
    int end = typed.replaced().end() - cursor.origin();
    boolean opened = source.startsWith("(", start - 1);
    int from = opened ? start - 1 : start;
    int to = opened && source.startsWith(")", end) ? end + 1 : end;
    String before = source.substring(0, from);
    String rest = source.substring(to).strip();
    boolean hasSigs = rest.startsWith("[") && SigList.opensAt(rest, 0);
    boolean inCredit =
        Brackets.isOpenAt(source, from)
            || passage.mentions().stream()
                .anyMatch(
                    m ->
                        m instanceof Handle
                            && m.span().end() <= from
                            && from - m.span().end() <= " in ".length());
    if (inCredit || !(rest.isEmpty() || hasSigs)) {
      return List.of(new Edit(typed.replaced(), style.reference(pr)));
    }
    if (passage.kind() == Block.Kind.ITEM && before.strip().length() == 1 && !hasSigs) {
      return List.of(new Edit(cursor.inFile(from, to), style.entry(pr, titleOf(pr))));
    }
    String credit = style.credit(pr);
    credit = opened && !credit.startsWith("(") ? "(" + credit + ")" : credit;
    credit += hasSigs ? "" : style.sigList(pr);
    return to > end ? withinBrackets(credit) : List.of(new Edit(cursor.inFile(from, to), credit));
  }

  /**
   * Keeps the closing bracket that the editor added, with the cursor before it. The editor then
   * steps over that bracket when the user types it.
   */
  private List<Edit> withinBrackets(String credit) {
    int close = Brackets.closeOfFirst(credit);
    Edit inside = new Edit(typed.replaced(), credit.substring(1, close));
    int after = typed.replaced().end() + 1;
    return close + 1 >= credit.length()
        ? List.of(inside)
        : List.of(inside, new Edit(new Span(after, after), credit.substring(close + 1)));
  }
}
