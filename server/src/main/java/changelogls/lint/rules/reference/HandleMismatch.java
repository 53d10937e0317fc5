package changelogls.lint.rules.reference;

import changelogls.config.Severity;
import changelogls.facts.History;
import changelogls.lint.AbstractRule;
import changelogls.lint.Context;
import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.lint.Rule;
import changelogls.model.Passage;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Target;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

public final class HandleMismatch extends AbstractRule implements Rule.OnPassage {
  public HandleMismatch() {
    super(
        "handle-mismatch",
        Severity.ERROR,
        "A link that shows one handle and leads to another person's profile.",
        """
        The thanks go to the wrong person, or to nobody. Letter case does not count, and bots \
        and teams are left alone. An unknown handle is not reported. On a company's own host, a \
        link counts as a profile if the host is named after a forge, holds the changelog's \
        repository, or holds a pull request that the same entry links to.""",
        """
        - Fixed a race. (#9, [@alcie](https://github.com/alice))
        """,
        "Both corrections are offered. Neither is automatic, because either side may be right.");
  }

  /** Keeps the time linear on a line with thousands of links. */
  private static final int MAX_REFERENCES = 20;

  @Override
  public void check(Passage passage, Context context, Findings findings) {
    for (int i = 0; i < passage.mentions().size(); i++) {
      if (!(passage.mentions().get(i) instanceof Handle handle) || handle.isBot()) {
        continue;
      }
      Span profile = profileLogin(handle, passage, context);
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

  /** Other sites have pages at {@code https://HOST/word} too, so the host must be a forge. */
  private static @Nullable Span profileLogin(Handle handle, Passage passage, Context context) {
    Link link = handle.link();
    if (link == null || handle.profileLogin() != null) {
      return handle.profileLogin();
    }
    Span login = Handle.loginIn(passage.source(), link);
    if (login == null || login.of(passage.source()).equalsIgnoreCase(handle.name())) {
      return null;
    }
    String host = Repository.hostOf(link.target().of(passage.source()));
    String setting = context.settings().repository();
    Repository own = context.facts().history().flatMap(History::own).orElse(null);
    boolean forge =
        (own != null && own.host().equals(host))
            || (setting != null && Repository.named(setting).host().equals(host));
    for (int i = 0; !forge && i < Math.min(passage.references().size(), MAX_REFERENCES); i++) {
      Target target = context.definitions().targetOf(passage, passage.references().get(i));
      forge = target != null && target.repository().host().equals(host);
    }
    return forge ? login : null;
  }
}
