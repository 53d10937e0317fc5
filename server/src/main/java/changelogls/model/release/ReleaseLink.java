package changelogls.model.release;

import changelogls.model.Changelog;
import changelogls.model.Heading;
import changelogls.model.Passage;
import changelogls.model.Passages;
import changelogls.model.reference.Forge;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Span;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a release's heading leads: to a range of commits, or to one tag or page.
 *
 * @param origin where the URL stands in the file
 * @param from the tag that a range starts at, within the URL; null if it is no range
 * @param to the tag that a range ends at, or else the URL's last segment
 * @param definition the line that defines the heading's label, in the file; null for an inline link
 */
public record ReleaseLink(
    String url, int origin, @Nullable Span from, Span to, @Nullable Span definition) {

  private static final List<String> ROUTES =
      List.of("/-/", "/compare/", "/releases/", "/tree/", "/tags/", "/commits/");

  private static final List<String> RANGE_TITLES =
      List.of("full changelog", "full changes", "all changes", "full diff", "diff", "commits");

  private static final int MAX_TITLE_LENGTH = 30;

  /** Finds the links of one file's headings. */
  public static final class Finder {
    private final Changelog changelog;
    private final IdentityHashMap<Passage, Integer> definitionOrigins = new IdentityHashMap<>();

    public Finder(Changelog changelog) {
      this.changelog = changelog;
      for (int i = 0; !changelog.definitions().isEmpty() && i < changelog.releases().size(); i++) {
        Passages passages = changelog.releases().get(i).passages();
        for (int index : changelog.releases().get(i).frame()) {
          if (passages.get(index).kind() == Block.Kind.DEFINITION) {
            definitionOrigins.put(passages.get(index), changelog.start(i) + passages.start(index));
          }
        }
      }
    }

    /** Null if the heading has no link, or its label has no definition. */
    public @Nullable ReleaseLink of(PlacedRelease placed) {
      Link link = placed.heading().link();
      if (link == null) {
        return null;
      }
      String target = link.target().of(placed.release().head().source());
      if (link.hasUrl()) {
        return parse(target, placed.origin() + link.target().start(), null);
      }
      Passage definition = changelog.definitions().find(target);
      if (definition == null) {
        return null;
      }
      int origin = definitionOrigins.getOrDefault(definition, 0);
      Span url = definition.links().get(0).target();
      Span line = new Span(definition.block().contentStart(), definition.block().contentEnd());
      return parse(url.of(definition.source()), origin + url.start(), line.shift(origin));
    }
  }

  /** The link on the release's first {@link #isRangeLine range line}; null if it has none. */
  public static @Nullable ReleaseLink onRangeLine(PlacedRelease placed) {
    Passages passages = placed.release().passages();
    for (int index : placed.release().frame()) {
      Passage passage = passages.get(index);
      if (isRangeLine(passage.block(), passage.links())) {
        Span url = passage.links().get(0).target();
        int origin = placed.origin() + passages.start(index) + url.start();
        return parse(url.of(passage.source()), origin, null);
      }
    }
    return null;
  }

  public static ReleaseLink parse(String url, int origin, @Nullable Span definition) {
    Forge.Range range = Forge.rangeIn(url);
    if (range != null) {
      return new ReleaseLink(url, origin, range.from(), range.to(), definition);
    }
    int end = Forge.endOf(url, 0, "?#");
    Span segment = new Span(url.lastIndexOf('/', end - 1) + 1, end);
    return new ReleaseLink(url, origin, null, segment, definition);
  }

  public Span span() {
    return new Span(origin, origin + url.length());
  }

  /** The version of the tag at {@code tag}; null for a branch or a commit. */
  public @Nullable Version versionAt(@Nullable Span tag) {
    Span token = tag == null ? null : versionSpan(tag);
    return token == null ? null : new Version(token.of(url));
  }

  /** Whether its ends are tags, unlike the last segment of a link to a blog post. */
  public boolean namesTags() {
    return from != null || url.contains("/tag") || url.contains("/tree/");
  }

  /** What stands before the version in the tag, such as "app-v"; null if it has no version. */
  public @Nullable String prefixAt(Span tag) {
    Span token = versionSpan(tag);
    return token == null ? null : url.substring(tag.start(), token.start());
  }

  /** The address of the repository, as far as the URL's route shows where that ends. */
  public String repository() {
    int end = from == null ? to.start() : Math.min(from.start(), to.start());
    for (String route : ROUTES) {
      int at = url.indexOf(route);
      end = at < 0 ? end : Math.min(end, at);
    }
    return url.substring(0, end);
  }

  /** Whether both lead to tags of one repository that are named in the same way. */
  public boolean isInSeriesOf(ReleaseLink other) {
    return repository().equals(other.repository())
        && Objects.equals(prefixAt(to), other.prefixAt(other.to));
  }

  /** Whether the paragraph is one line such as "[Full Changelog](…)" that links to a range. */
  public static boolean isRangeLine(Block block, List<Link> links) {
    if (block.kind() != Block.Kind.PARAGRAPH || links.size() != 1 || block.text().start() > 0) {
      return false;
    }
    Link link = links.get(0);
    String source = block.source();
    return link.hasUrl()
        && block.text().end() <= link.span().end() + 1
        && RANGE_TITLES.contains(
            Heading.keyOf(source.substring(0, Math.min(link.text().end(), MAX_TITLE_LENGTH))))
        && Forge.rangeIn(link.target().of(source)) != null;
  }

  /** The tag of another version, written as this link writes tags; null if it has none. */
  public @Nullable String tagOf(Version version) {
    Span tag = from == null || versionSpan(to) != null ? to : from;
    String prefix = prefixAt(tag);
    return prefix == null ? null : prefix + version;
  }

  /** The same kind of URL for another release; null if this one does not show how. */
  public @Nullable String urlFor(@Nullable Version previous, @Nullable Version version) {
    String end = version == null ? "HEAD" : tagOf(version);
    if (from == null) {
      return end == null || version == null ? null : Edits.apply(url, List.of(new Edit(to, end)));
    }
    String start = previous == null ? null : tagOf(previous);
    return start == null || end == null
        ? null
        : Edits.apply(url, List.of(new Edit(from, start), new Edit(to, end)));
  }

  /** A tag's name, or a range of tags, without the escapes that it has in a URL. */
  public static String unescaped(String tags) {
    return tags.replace("%40", "@").replace("%2F", "/").replace("%2B", "+");
  }

  private @Nullable Span versionSpan(Span tag) {
    // An escaped @ or / would lend its digits to the version.
    String name = tag.of(url).replace("%40", "@@@").replace("%2F", "///");
    Span token = VersionToken.find(name, null);
    return token == null || token.end() < name.length() ? null : token.shift(tag.start());
  }
}
