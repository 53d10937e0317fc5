package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.lint.About;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.text.Edit;
import changelogls.text.Span;

public final class HandleMismatch implements Rule.OnPassage {
  private static final About ABOUT =
      new About(
          "handle-mismatch",
          Severity.ERROR,
          "A link that shows one handle and leads to another person's profile.",
          """
          The thanks go to the wrong person, or to nobody. Letter case does not count, and bots \
          and teams are left alone. A handle is never a fault for being unknown.""",
          """
          - Fixed a race. (#9, [@alcie](https://github.com/alice))
          """,
          "Both readings are offered. Never safe, because either side may be the right one.");

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    for (int i = 0; i < passage.mentions().size(); i++) {
      if (!(passage.mentions().get(i) instanceof Handle handle) || handle.isBot()) {
        continue;
      }
      Span profile = handle.profileLogin();
      String login = profile == null ? "" : profile.of(passage.source()).replace("\\", "");
      if (profile != null
          && !login.equalsIgnoreCase(handle.name())
          && !login.equalsIgnoreCase(handle.name() + "-bot")) {
        findings
            .report(
                handle.span(),
                "The link shows @"
                    + handle.name()
                    + " but leads to @"
                    + login
                    + ". Correct one of them.")
            .fix(Fix.offered("Show @" + login, new Edit(handle.nameSpan(), login)))
            .fix(Fix.offered("Link to @" + handle.name(), new Edit(profile, handle.name())));
      }
    }
  }
}
