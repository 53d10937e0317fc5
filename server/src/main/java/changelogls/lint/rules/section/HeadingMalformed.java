package changelogls.lint.rules.section;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.release.LostHeading;
import changelogls.text.Edit;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;

public final class HeadingMalformed extends AbstractRule implements Rule.OnPassage {
  public HeadingMalformed() {
    super(
        "heading-malformed",
        Severity.WARNING,
        "A line that was meant as a heading, but that Markdown does not read as one.",
        """
        A heading needs a line of its own, and an ordinary space after its `#` signs. \
        Otherwise it shows as plain text, and its entries seem to belong to the heading above. \
        A release's heading is also lost if it is indented under an entry.""",
        """
        ##1.1.0

        - Added export.

        ## 1.0.0

        - First release.
        """,
        "Offered: add the space, remove the backslash, or start the heading on a line of its own.");
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    LostHeading lost = passage.lostHeading();
    if (lost == null) {
      return;
    }
    Span marks = lost.marks();
    Span line = marks.through(lost.title());
    String source = passage.source();
    int lineStart = Lines.start(source, marks.start());
    Span gap = new Span(Lines.trimmedEnd(source, lineStart, marks.start()), marks.start());
    switch (lost.cause()) {
      case NO_SPACE -> {
        Span space = new Span(marks.end(), lost.title().start());
        String fault =
            space.length() == 0
                ? "This is not a heading, because no space follows the # signs. Add one."
                : "This is not a heading, because a special space follows the # signs."
                    + " Use an ordinary one.";
        findings
            .report(line, fault)
            .fix(Fix.offered("Add an ordinary space", new Edit(space, " ")));
      }
      case ESCAPED ->
          findings
              .report(line, "This is not a heading, because a backslash stands before it.")
              .fix(
                  Fix.offered(
                      "Remove the backslash", Edit.delete(new Span(lineStart, marks.start()))));
      case INDENTED ->
          findings
              .report(line, "This heading is indented, which makes it part of the entry above.")
              .fix(Fix.offered("Remove the indentation", Edit.delete(gap)));
      case GLUED ->
          findings
              .report(line, "This is not a heading, because it does not start its line.")
              .fix(
                  Fix.offeredInFile(
                      "Start a new line",
                      (changelog, at) ->
                          List.of(
                              new Edit(
                                  gap.shift(at.start() - marks.start()),
                                  changelog.text().lineBreakAt(at.start()).repeat(2)))));
    }
  }
}
