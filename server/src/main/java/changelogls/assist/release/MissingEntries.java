package changelogls.assist.release;

import changelogls.assist.OpenChangelog;
import changelogls.assist.PullRequestText;
import changelogls.assist.actions.Action;
import changelogls.facts.Chore;
import changelogls.facts.Footprint;
import changelogls.facts.Footprints;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.PullRequest;
import changelogls.model.Changelog;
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
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pull requests that were merged since the last tag and have no entry. */
public final class MissingEntries {
  /**
   * An entry that could be added.
   *
   * @param section empty if it goes under no heading
   * @param text in the file's style, without its bullet
   * @param chore null for a change that users would notice
   */
  public record Proposal(PullRequest pr, String section, String text, @Nullable Chore chore) {}

  /**
   * Without tags the whole history is missing, and an editor asks for actions at every move. Chores
   * count too, and a busy project merges a few hundred of those between two releases.
   */
  private static final int MAX_FOR_AN_ACTION = 500;

  private final OpenChangelog opened;
  private final PullRequestText style;
  private final List<Proposal> proposals = new ArrayList<>();
  private int choresLeftOut;
  private int inFragments;

  /**
   * @param withChores whether to propose even the chores that the file does not usually list
   */
  public MissingEntries(OpenChangelog opened, boolean withChores) {
    this(opened, withChores, Integer.MAX_VALUE);
  }

  private MissingEntries(OpenChangelog opened, boolean withChores, int limit) {
    this.opened = opened;
    this.style = new PullRequestText(opened, null);
    Changelog changelog = opened.changelog();
    Footprints footprints = opened.facts().footprints();
    Set<Integer> cited = cited(opened, null);
    List<PullRequest> lacking =
        without(cited, opened, merged(opened).stream())
            .filter(pr -> footprints.of(pr).inPackage())
            .limit(limit)
            .toList();
    if (lacking.isEmpty()) {
      return;
    }
    ListedChores listed = new ListedChores(changelog, footprints, cited);
    UncreditedNotes uncredited = new UncreditedNotes(opened);
    SectionChoice sections = new SectionChoice(changelog, changelog.current());
    for (PullRequest pr : lacking) {
      Footprint footprint = footprints.of(pr);
      PullRequestTitle title = PullRequestTitle.of(pr.titleForEntry());
      if (footprints.withFragment().contains(pr.number())) {
        inFragments++;
      } else if (!uncredited.cover(title, footprint)) {
        Chore chore = Chores.of(pr, footprint);
        if (withChores || chore == null || listed.contains(chore)) {
          String kind = sections.forTitle(title);
          String words = title.asEntry(kind);
          String text = sections.tagFor(kind, words) + style.entry(pr, words);
          proposals.add(new Proposal(pr, sections.headingFor(kind), text, chore));
        } else {
          choresLeftOut++;
        }
      }
    }
    Collections.reverse(proposals);
  }

  /** Oldest first. */
  public List<Proposal> proposals() {
    return proposals;
  }

  public int choresLeftOut() {
    return choresLeftOut;
  }

  /** How many of the pull requests have their entries in fragments. */
  public int inFragments() {
    return inFragments;
  }

  /**
   * Adds the entries to the changelog, or to a later state of it.
   *
   * @param release null for a pending release that has to be made
   */
  public List<Edit> edits(Changelog changelog, @Nullable Release release) {
    Additions additions = new Additions(changelog, release);
    Set<Edit> definitions = new LinkedHashSet<>();
    for (Proposal proposal : proposals) {
      additions.add(proposal.section, EntryText.of(proposal.text));
      String login = PullRequestText.loginOf(proposal.pr, opened);
      definitions.addAll(style.definitions(changelog, proposal.pr.number(), login, proposal.text));
    }
    List<Edit> edits = new ArrayList<>(additions.edits());
    edits.addAll(definitions);
    return edits;
  }

  public static List<Action> actionsAt(OpenChangelog opened, Span selection) {
    Changelog changelog = opened.changelog();
    Release release = changelog.releaseAt(selection.start());
    if (!release.isPending() || merged(opened).isEmpty()) {
      return List.of();
    }
    MissingEntries missing = new MissingEntries(opened, false, MAX_FOR_AN_ACTION);
    List<Proposal> proposals = missing.proposals;
    if (proposals.isEmpty()) {
      return List.of();
    }
    String title =
        proposals.size() == 1
            ? "Add an entry for " + missing.style.sigil() + proposals.get(0).pr.number()
            : "Add entries for " + proposals.size() + " merged pull requests";
    // VS Code keeps source actions out of the light bulb, which suits every line but the heading.
    boolean onHeading = changelog.blockStartAt(selection.start()) == changelog.startOf(release);
    Action.Purpose purpose = onHeading ? Action.Purpose.REWRITE : Action.Purpose.SOURCE;
    return List.of(new Action(purpose, title, missing.edits(changelog, release)));
  }

  /** Those of {@code merged} that the file names nowhere, with all that is known of each. */
  public static Stream<PullRequest> lackedBy(
      OpenChangelog opened, Stream<PullRequest> merged, @Nullable Passage typing) {
    return without(cited(opened, typing), opened, merged);
  }

  private static Stream<PullRequest> without(
      Set<Integer> cited, OpenChangelog opened, Stream<PullRequest> merged) {
    Set<Integer> seen = new HashSet<>();
    return merged
        .filter(pr -> !cited.contains(pr.number()) && seen.add(pr.number()))
        .map(pr -> opened.facts().pullRequest(PrId.own(pr.number())).orElse(pr));
  }

  private static Set<Integer> cited(OpenChangelog opened, @Nullable Passage typing) {
    Changelog changelog = opened.changelog();
    String repository = opened.facts().repository().orElse(PrId.OWN);
    Set<Integer> cited = new HashSet<>();
    changelog.forEachPassage(
        (passage, origin) -> {
          for (Reference reference : passage.references()) {
            PrId id = opened.idOf(passage, reference);
            if (id != null && id.belongsTo(repository) && !passage.equals(typing)) {
              cited.add(id.number());
            }
          }
        });
    return cited;
  }

  private static List<PullRequest> merged(OpenChangelog opened) {
    return opened.facts().history().map(History::mergedSinceLastTag).orElse(List.of());
  }
}
