package changelogls.lint.rules.kubernetes;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Changelog;
import changelogls.model.kubernetes.TableOfContents;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class TocStale extends AbstractRule implements Rule.OnOutline {
  public TocStale() {
    super(
        "toc-stale",
        Severity.WARNING,
        """
        A generated table of contents that lacks a heading, or links to one that is not \
        there.""",
        """
        Links to headings with the same name are numbered from the top of the file. So if one \
        such heading is added by hand, every later link of that name leads to the wrong \
        release. The rule checks only the table between the Kubernetes generator's `MUNGE: \
        GENERATED_TOC` comments, and reports it once however many lines are wrong.""",
        """
        <!-- BEGIN MUNGE: GENERATED_TOC -->

        - [v1.4.0](#v140)

        <!-- END MUNGE: GENERATED_TOC -->

        # v1.4.1

        - Fixed a leak.

        # v1.4.0
        """,
        "Offered: write the table again, with the same links that the generator would make.");
  }

  @Override
  public void checkOutline(Changelog changelog, Context context, Findings findings) {
    TableOfContents contents = TableOfContents.of(changelog);
    String fault = contents == null ? null : firstFault(contents);
    if (contents != null && fault != null) {
      findings
          .report(contents.marker(), "The table of contents " + fault + ". Regenerate it.")
          .fix(Fix.offeredInFile("Regenerate the table of contents", TocStale::regenerate));
    }
  }

  private static @Nullable String firstFault(TableOfContents contents) {
    Set<String> listed = new HashSet<>(contents.listed());
    // A table may leave out the deeper headings, so only the levels that it lists are checked.
    int depth = contents.depth();
    Set<String> anchors = new HashSet<>();
    for (TableOfContents.Line line : contents.headings()) {
      anchors.add(line.anchor());
    }
    for (TableOfContents.Line line : contents.headings()) {
      if (line.level() <= depth && !listed.contains(line.anchor())) {
        return "lacks " + Findings.quote(line.title()) + " (#" + line.anchor() + ")";
      }
    }
    for (String anchor : contents.listed()) {
      if (!anchors.contains(anchor)) {
        return "links to " + Findings.quote("#" + anchor) + ", which no heading has";
      }
    }
    return null;
  }

  private static List<Edit> regenerate(Changelog changelog, Span marker) {
    TableOfContents contents = Objects.requireNonNull(TableOfContents.of(changelog));
    return List.of(
        new Edit(contents.body(), contents.generate(changelog.text().lineBreakAt(marker.end()))));
  }
}
