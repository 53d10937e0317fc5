package changelogls.lint.rules.release;

import changelogls.config.Severity;
import changelogls.facts.EarlierFile;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.Timeline;
import changelogls.model.release.Version;
import changelogls.model.release.VersionToken;
import changelogls.text.Span;

public final class ReleaseSince extends AbstractRule implements Rule.OnOutline {
  public ReleaseSince() {
    super(
        "release-since",
        Severity.WARNING,
        """
        A "Changelog since" heading that names the wrong release.""",
        """
        This heading tells readers which changes the notes cover. It is wrong if it names the \
        release itself or a later one, or if it skips a release that is in the file. The notes \
        of a final release start at the previous final release, not at one of its own \
        pre-releases. In a file such as `CHANGELOG-6.3.md` that has only one release, they start \
        at 6.2.0 or later if the `CHANGELOG-6.2.md` beside it has that release.""",
        """
        # v1.4.2

        ## Changelog since v1.4.0

        - Fixed a race.

        # v1.4.1

        - Fixed a leak.
        """,
        "Offered: change the heading to name the previous release.");
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    for (Timeline timeline : changelog.timelines()) {
      RangeStarts starts = new RangeStarts(timeline);
      for (PlacedRelease release : timeline.all()) {
        checkFirstSince(timeline, release, starts, context, findings);
      }
      for (RangeStarts.Wrong wrong : starts.wrong()) {
        if (coversPrereleases(wrong)) {
          continue;
        }
        String right = String.valueOf(wrong.expected().version());
        findings
            .report(
                wrong.span(),
                wrong.release().name()
                    + " follows "
                    + wrong.expected().name()
                    + ", not "
                    + wrong.start()
                    + ".")
            .fix(Fix.changeTo(wrong.span(), right));
      }
    }
  }

  /** After a pre-release that failed, the generator starts from an earlier one, and says so. */
  private static boolean coversPrereleases(RangeStarts.Wrong wrong) {
    Version previous = wrong.expected().version();
    return previous != null && previous.isPrerelease() && wrong.start().compareTo(previous) < 0;
  }

  /** Only the first "since" heading counts. Later ones cover a longer stretch on purpose. */
  private static void checkFirstSince(
      Timeline timeline,
      PlacedRelease release,
      RangeStarts starts,
      Context context,
      Findings findings) {
    for (Section section : release.release().sections()) {
      if (KubernetesHeadings.isSince(section.key())) {
        String title = release.release().slice(section.titleSpan());
        Span token = VersionToken.find(title, null);
        if (token != null) {
          Span span = token.shift(release.origin() + section.titleSpan().start());
          Version start = new Version(token.of(title));
          EarlierFile earlier = context.facts().earlierFile().orElse(null);
          if (earlier != null && SinceEarlierFile.check(release, span, start, earlier, findings)) {
            return;
          }
          if (start.equals(release.version()) && timeline.predecessorOf(release) == null) {
            findings.report(
                span, release.name() + " cannot follow itself. Name the release before it.");
          } else {
            starts.add(release, span, start);
          }
        }
        return;
      }
    }
  }
}
