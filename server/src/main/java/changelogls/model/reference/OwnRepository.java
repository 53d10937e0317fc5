package changelogls.model.reference;

import changelogls.model.Changelog;
import changelogls.model.Entry;
import changelogls.model.Passage;
import changelogls.model.Release;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which repository a changelog's plain {@code #12} belongs to: what the file and the settings say,
 * and how that is weighed against a clone's remotes.
 *
 * @param named the one in the settings, or else the one that the newest links favour
 * @param latest the one that the newest release link leads to, which is the first to follow a move
 */
public record OwnRepository(
    @Nullable Repository named, NamedBy namedBy, @Nullable Repository latest) {
  public static final OwnRepository UNKNOWN = new OwnRepository(null, NamedBy.EXCEPTIONS, null);

  /** Why a repository is named, from the weakest reason to the strongest. */
  public enum NamedBy {
    /** Most numbers have no link, so the links may be there because they lead elsewhere. */
    EXCEPTIONS,
    ONE_LINK,
    LINKS,
    RELEASE_LINKS,
    SETTING
  }

  /** Enough to outvote oddities, and few enough that a project's present address wins. */
  private static final int SAMPLED_REFERENCES = 100;

  /** A file without references is not read to its end. */
  private static final int SAMPLED_RELEASES = 30;

  /** An entry may cite any project, but a release's heading hardly links to another one. */
  private static final int RELEASE_LINK_VOTES = 3;

  /**
   * Reads the newest releases of a changelog.
   *
   * @param setting the value of the {@code repository} setting
   */
  public static OwnRepository of(Changelog changelog, @Nullable String setting) {
    LinkSurvey survey = new LinkSurvey();
    List<Release> releases = changelog.releases();
    boolean oldestFirst = changelog.isOldestFirst();
    for (int age = 0; age < Math.min(releases.size(), SAMPLED_RELEASES) && !survey.full(); age++) {
      survey.read(releases.get(oldestFirst ? releases.size() - 1 - age : age), changelog);
    }
    if (setting == null) {
      return survey.result();
    }
    Repository set = Repository.named(setting);
    LinkCount linked = survey.votes.get(set.id());
    return new OwnRepository(
        linked == null ? set : set.orOn(linked.repository.forge()), NamedBy.SETTING, null);
  }

  /** The answer where git is not asked. */
  public @Nullable Repository withoutGit() {
    return among(List.of(), null);
  }

  /**
   * The answer in a clone.
   *
   * @param main the remote that the clone stands for; null if it has none
   */
  public @Nullable Repository among(Collection<Repository> remotes, @Nullable Repository main) {
    if (named == null) {
      return main;
    }
    if (remoteFor(named, remotes) != null) {
      return named;
    }
    if (latest != null && remoteFor(latest, remotes) != null) {
      return latest;
    }
    // A few links are likely to cite another project, unless the clone is a fork of their target.
    boolean stray =
        main == null
            ? namedBy == NamedBy.EXCEPTIONS
            : namedBy.compareTo(NamedBy.LINKS) < 0 && !main.isNamedLike(named);
    return stray ? main : named;
  }

  /** The remote that is the repository. Its host may differ, as an SSH alias or a mirror does. */
  public static @Nullable Repository remoteFor(
      Repository repository, Collection<Repository> remotes) {
    Repository found = null;
    for (Repository remote : remotes) {
      if (remote.sameAs(repository) || (found == null && remote.path().equals(repository.path()))) {
        found = remote;
      }
    }
    return found;
  }

  private static final class LinkCount {
    Repository repository;
    int count;
    boolean byRelease;

    LinkCount(Repository repository) {
      this.repository = repository;
    }
  }

  private static final class LinkSurvey {
    final Map<String, LinkCount> votes = new HashMap<>();
    @Nullable LinkCount best;
    @Nullable Repository latest;
    int references;
    int unlinked;

    boolean full() {
      return references >= SAMPLED_REFERENCES;
    }

    void read(Release release, Changelog changelog) {
      String url = release.url(changelog.definitions());
      Repository headed = url == null ? null : Repository.ofReleasePage(url);
      if (headed != null) {
        latest = latest == null ? headed : latest;
        add(headed, RELEASE_LINK_VOTES).byRelease = true;
      }
      for (int i = 0; i < release.entries().size() && !full(); i++) {
        Entry entry = release.entries().get(i);
        for (Passage passage : entry.passages()) {
          for (Reference reference : passage.references()) {
            read(reference, changelog.definitions().targetOf(passage, reference));
          }
        }
      }
    }

    private void read(Reference reference, @Nullable Target target) {
      Shown shown = reference.shown();
      references++;
      if (target != null && target.project() != null) {
        add(target.repository(), 1);
      } else if (shown != null && shown.project() == null) {
        unlinked++;
      }
    }

    private LinkCount add(Repository repository, int count) {
      LinkCount own = votes.get(repository.id());
      if (own == null) {
        own = new LinkCount(repository);
        votes.put(repository.id(), own);
      }
      own.repository = own.repository.orOn(repository.forge());
      own.count += count;
      best = best == null || own.count > best.count ? own : best;
      return own;
    }

    OwnRepository result() {
      if (best == null) {
        return UNKNOWN;
      }
      NamedBy namedBy = best.count > 1 ? NamedBy.LINKS : NamedBy.ONE_LINK;
      if (best.byRelease || (latest != null && unlinked > best.count)) {
        return new OwnRepository(
            best.byRelease ? best.repository : latest, NamedBy.RELEASE_LINKS, latest);
      }
      return new OwnRepository(
          best.repository, unlinked > best.count ? NamedBy.EXCEPTIONS : namedBy, latest);
    }
  }
}
