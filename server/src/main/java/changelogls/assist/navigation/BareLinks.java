package changelogls.assist.navigation;

import changelogls.assist.OpenChangelog;
import changelogls.model.Changelog;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Shown;
import changelogls.syntax.Link;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a bare {@code #123} or {@code @handle} leads. */
public final class BareLinks {
  /** A range that an editor can make clickable. */
  public record BareLink(Span span, String url) {}

  private BareLinks() {}

  /** References are left out while no repository is known: a wrong link is worse than none. */
  public static List<BareLink> in(OpenChangelog opened) {
    Repository home = opened.repository();
    Changelog changelog = opened.changelog();
    List<BareLink> links = new ArrayList<>();
    changelog.forEachPassage(
        (passage, origin) -> {
          for (Mention mention : passage.mentions()) {
            Link link = mention.link();
            boolean bare = link == null || changelog.definitions().urlOf(passage, link) == null;
            String url = bare ? urlOf(mention, home) : null;
            if (url != null) {
              Span shown = link == null ? mention.span() : link.text();
              links.add(new BareLink(shown.shift(origin), url));
            }
          }
        });
    return links;
  }

  public static @Nullable String urlOf(Mention mention, @Nullable Repository home) {
    String site = home == null ? Repository.GITHUB : home.site();
    if (!(mention instanceof Reference reference)) {
      return ((Handle) mention).isBot() ? null : site + "/" + mention.id();
    }
    Shown shown = reference.shown();
    Repository repository =
        shown != null && shown.project() != null
            ? home == null ? Repository.named(shown.qualifier()) : home.sibling(shown.qualifier())
            : home;
    return repository == null || reference.number() == 0
        ? null
        : repository.urlOf(reference.number(), reference.isMergeRequest());
  }
}
