package changelogls.assist.release;

import changelogls.assist.OpenChangelog;
import changelogls.assist.PullRequestText;
import changelogls.assist.actions.Action;
import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.facts.sigs.Sigs;
import changelogls.index.People;
import changelogls.index.Summary;
import changelogls.lint.Citations;
import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Reference;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.Additions;
import changelogls.write.EntryText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The PRs merged since the last tag that have no entry. */
public final class MissingEntries {
  /** Without tags the whole history is missing, and an editor asks for actions at every move. */
  private static final int MAX_INSERTED = 200;

  private MissingEntries() {}

  /** Their entries in the file's style, oldest first, each on one line. */
  public static List<String> lines(Changelog changelog, Settings settings, Sigs sigs, Facts facts) {
    Supplier<Summary> summary = () -> new Summary.Maker().summarize("", "", changelog, settings);
    OpenChangelog opened =
        new OpenChangelog(
            changelog, settings, sigs, facts, summary, List::of, () -> new People(List.of()));
    PullRequestText style = new PullRequestText(opened, null);
    return oldestFirst(opened, Integer.MAX_VALUE).stream()
        .map(pr -> changelog.style().lists().bullet() + style.entry(pr, pr.titleForEntry()))
        .toList();
  }

  public static List<Action> actionsAt(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    Release release = changelog.releaseAt(selection.start());
    List<PullRequest> missing = release.isPending() ? oldestFirst(opened, MAX_INSERTED) : List.of();
    if (missing.isEmpty()) {
      return List.of();
    }
    PullRequestText style = new PullRequestText(opened, null);
    int level = changelog.style().sections().level();
    List<String> kinds = level == 0 ? List.of() : changelog.style().sections().at(level, release);
    Additions additions = new Additions(changelog, release);
    Set<Edit> definitions = new LinkedHashSet<>();
    for (PullRequest pr : missing) {
      String line = style.entry(pr, pr.titleForEntry());
      additions.add(kindOf(pr.titleForEntry(), kinds), EntryText.of(line));
      definitions.addAll(style.definitions(pr, line));
    }
    List<Edit> edits = new ArrayList<>(additions.edits());
    edits.addAll(definitions);
    String title =
        missing.size() == 1
            ? "Add an entry for " + style.sigil() + missing.get(0).number()
            : "Add entries for " + missing.size() + " merged pull requests";
    // VS Code keeps source actions out of the light bulb, which suits every line but the heading.
    boolean onHeading = changelog.blockStartAt(selection.start()) == changelog.startOf(release);
    Action.Purpose purpose = onHeading ? Action.Purpose.REWRITE : Action.Purpose.SOURCE;
    return List.of(new Action(purpose, title, edits));
  }

  /** Those of {@code merged} that the file names nowhere, with all that is known of each. */
  public static Stream<PullRequest> lackedBy(
      OpenChangelog opened, Stream<PullRequest> merged, @Nullable Passage typing) {
    Facts facts = opened.facts();
    Changelog changelog = opened.changelog();
    String repository = facts.repository().orElse(PrId.OWN);
    Set<Integer> seen = new HashSet<>();
    changelog.forEachPassage(
        (passage, origin) -> {
          for (Reference reference : passage.references()) {
            PrId id = Citations.idOf(passage, reference, changelog.definitions(), facts);
            if (id != null && id.belongsTo(repository) && !passage.equals(typing)) {
              seen.add(id.number());
            }
          }
        });
    return merged
        .filter(pr -> seen.add(pr.number()))
        .map(pr -> facts.pullRequest(PrId.own(pr.number())).orElse(pr));
  }

  private static List<PullRequest> oldestFirst(OpenChangelog opened, int limit) {
    List<PullRequest> merged =
        opened.facts().history().map(History::mergedSinceLastTag).orElse(List.of());
    if (merged.isEmpty()) {
      return merged;
    }
    List<PullRequest> missing =
        new ArrayList<>(lackedBy(opened, merged.stream(), null).limit(limit).toList());
    Collections.reverse(missing);
    return missing;
  }

  /** A guess from the title's first word, or else the file's heading for everything else. */
  private static String kindOf(String title, List<String> kinds) {
    String verb = title.toLowerCase(Locale.ROOT).split("[^a-z]", 2)[0];
    List<String> hints =
        switch (verb) {
          case "fix", "fixed", "fixes", "bugfix" -> List.of("fix", "bug");
          case "add", "added", "adds", "feat", "feature" -> List.of("add", "feature");
          case "remove", "removed", "removes", "drop" -> List.of("remov");
          case "deprecate", "deprecated", "deprecates" -> List.of("deprecat");
          default -> List.of();
        };
    return Stream.concat(hints.stream(), Stream.of("uncategorized", "changed", "other", "misc"))
        .flatMap(hint -> kinds.stream().filter(kind -> Heading.keyOf(kind).contains(hint)))
        .findFirst()
        .orElse("");
  }
}
