package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Repository;
import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;

public final class HandleAccidental extends AbstractRule implements Rule.OnPassage {
  public HandleAccidental() {
    super(
        "handle-accidental",
        Severity.WARNING,
        "A link to a profile that a generator made of a package's scope or part of a word.",
        """
        Some generators link every `@word` to a profile. That cuts a package's name or an \
        e-mail address in two, and points at a stranger. Inside backticks, the link even shows \
        as raw Markdown.""",
        """
        - Updated [@types](https://github.com/types)/node to v22. (#5)
        """,
        "Offered: remove the link and keep the text.");
  }

  private static final String TO_PROFILE = "](" + Repository.GITHUB + "/";
  private static final List<String> PACKAGE_TAGS = List.of("latest", "next", "beta", "canary");

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    String source = passage.source();
    for (int i = 0; i < passage.mentions().size(); i++) {
      if (passage.mentions().get(i) instanceof Handle handle
          && handle.profileLogin() != null
          && isInWord(source, handle)) {
        report(handle.span(), handle.name(), findings);
      }
    }
    int link = -1;
    for (int i = 0; i < passage.literals().size(); i++) {
      Span code = passage.literals().get(i);
      link = link < code.start() ? source.indexOf("[@", code.start()) : link;
      if (link < 0) {
        return;
      }
      if (link < code.end() && source.charAt(code.start()) == '`') {
        checkInCode(source, link, findings);
      }
    }
  }

  private static boolean isInWord(String source, Handle handle) {
    int start = handle.span().start();
    int end = handle.span().end();
    char after = end < source.length() ? source.charAt(end) : ' ';
    if ((after == '/' || after == '.')
        && end + 1 < source.length()
        && (Character.isLowerCase(source.charAt(end + 1)) || Ids.isDigit(source.charAt(end + 1)))) {
      return source.startsWith("[@", start);
    }
    // After a word, it may also be a credit that lacks its space.
    return start > 0
        && Character.isLetterOrDigit(source.charAt(start - 1))
        && (PACKAGE_TAGS.contains(handle.name()) || handle.name().matches("v?\\d+"));
  }

  private static void checkInCode(String source, int start, Findings findings) {
    int end = start + 2;
    while (end < source.length() && Handle.isLoginChar(source.charAt(end))) {
      end++;
    }
    String name = source.substring(start + 2, end);
    String target = TO_PROFILE + name + ")";
    // Code that is only such a link shows how to write a credit.
    boolean example =
        source.startsWith("`", start - 1) && source.startsWith("`", end + target.length());
    if (source.startsWith(target, end) && !example) {
      report(new Span(start, end + target.length()), name, findings);
    }
  }

  private static void report(Span link, String name, Findings findings) {
    findings
        .report(link, "@" + name + " is part of a name here, and not a person. Remove the link.")
        .fix(Fix.offered("Remove the link", new Edit(link, "@" + name)));
  }
}
