package changelogls.model.style;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.release.Timeline;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file writes things, inferred from its newest releases, so that what is added to it looks
 * like what is there. Each part is worked out when it is first asked for.
 */
public final class Style {
  /** Enough releases to show today's habits. Older ones may have habits that were given up. */
  private static final int RECENT_RELEASES = 30;

  private final Changelog changelog;

  /** The release that people are writing in, and then the others, newest first. */
  private final List<Release> releases;

  // Threads may race to work these out, and come to equal values.
  private volatile @Nullable MentionTally mentions;
  private volatile @Nullable ListStyle lists;
  private volatile @Nullable SectionNames sections;

  public Style(Changelog changelog) {
    this.changelog = changelog;
    Release current = changelog.current();
    this.releases = new ArrayList<>(changelog.published());
    releases.remove(current);
    releases.add(0, current);
  }

  /** How a pull request is written. */
  public MentionForm reference() {
    return mentions().reference();
  }

  /** How a person is written. */
  public MentionForm handle() {
    return mentions().handle();
  }

  public MentionForm formFor(Mention mention) {
    return mention instanceof Handle ? handle() : reference();
  }

  /**
   * Where an entry names its pull request and author.
   *
   * @param typing a passage that is being written, and so says nothing about the style yet
   */
  public CreditForm credit(@Nullable Passage typing) {
    return CreditForm.of(releases, typing);
  }

  public ListStyle lists() {
    ListStyle known = lists;
    if (known == null) {
      known = ListStyle.of(releases);
      lists = known;
    }
    return known;
  }

  public SectionNames sections() {
    SectionNames known = sections;
    if (known == null) {
      known = new SectionNames(releases.subList(0, Math.min(releases.size(), RECENT_RELEASES)));
      sections = known;
    }
    return known;
  }

  /** A day, spelled as the releases of {@code timeline} spell theirs. */
  public String date(LocalDate day, Timeline timeline) {
    return DateSpelling.write(day, timeline);
  }

  private MentionTally mentions() {
    MentionTally known = mentions;
    if (known == null) {
      known = new MentionTally(releases, changelog.definitions());
      mentions = known;
    }
    return known;
  }
}
