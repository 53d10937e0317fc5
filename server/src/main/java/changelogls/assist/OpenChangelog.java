package changelogls.assist;

import changelogls.config.Settings;
import changelogls.facts.Facts;
import changelogls.facts.History;
import changelogls.facts.PrId;
import changelogls.facts.sigs.Sigs;
import changelogls.index.NamedSpan;
import changelogls.index.People;
import changelogls.index.Subject;
import changelogls.index.Summary;
import changelogls.lint.Citations;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.reference.OwnRepository;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.style.MentionForm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An open changelog with all that is known around it. The summaries cost time, so they are made
 * only for the requests that ask for them.
 *
 * @param others the workspace's other changelogs
 * @param otherPeople the people in those
 */
public record OpenChangelog(
    Changelog changelog,
    Settings settings,
    Sigs sigs,
    Facts facts,
    Supplier<Summary> summary,
    Supplier<List<Summary>> others,
    Supplier<People> otherPeople) {

  /** A changelog that a command works on, with no workspace around it. */
  public static OpenChangelog alone(
      Changelog changelog, Settings settings, Sigs sigs, Facts facts) {
    Supplier<Summary> summary = () -> new Summary.Maker().summarize("", "", changelog, settings);
    return new OpenChangelog(
        changelog, settings, sigs, facts, summary, List::of, () -> new People(List.of()));
  }

  /** The repository that a plain {@code #12} belongs to. */
  public @Nullable Repository repository() {
    History history = facts.history().orElse(null);
    return history != null
        ? history.own().orElse(null)
        : OwnRepository.of(changelog, settings.repository()).withoutGit();
  }

  public Subject subjectOf(NamedSpan named) {
    return named.subject().in(summary.get().project);
  }

  /**
   * The pull request or issue that a reference in {@code passage} names; null if that is unclear.
   */
  public @Nullable PrId idOf(Passage passage, Reference reference) {
    return Citations.idOf(passage, reference, changelog.definitions(), facts);
  }

  /** This file first. */
  public List<Summary> allSummaries() {
    List<Summary> all = new ArrayList<>(List.of(summary.get()));
    all.addAll(others.get());
    return all;
  }

  /** How to write a linked PR here; null if no repository is known. */
  public @Nullable MentionForm linkedReference() {
    Repository repository = repository();
    MentionForm own = changelog.style().reference().forPullRequestsOf(repository);
    return !own.isBare()
        ? own
        : repository == null ? null : MentionForm.pullRequestLink(repository);
  }
}
