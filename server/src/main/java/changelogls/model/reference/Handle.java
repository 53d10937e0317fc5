package changelogls.model.reference;

import changelogls.model.Emphasis;
import changelogls.syntax.Link;
import changelogls.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A person or bot: {@code @ada}, bare or linked.
 *
 * @param name as shown, without the {@code @} and without Markdown's escapes
 * @param profileLogin the login in the link's URL, if that is a profile on a host named like a
 *     forge
 */
public record Handle(
    Span span, @Nullable Link link, String name, Span nameSpan, @Nullable Span profileLogin)
    implements Mention {

  private static final String BOT = "[bot]";
  private static final int MAX_LENGTH = 100;

  /** The bare handle whose {@code @} is at {@code at}. */
  static @Nullable Handle bare(String source, int at, int limit) {
    int end = loginEnd(source, at + 1, limit);
    // A slash makes it a team or an npm scope, and a dot before a letter a domain.
    boolean more =
        end + 1 < limit
            && (source.charAt(end) == '/' || source.charAt(end) == '.')
            && Character.isLetter(source.charAt(end + 1));
    if (end == at + 1 || more) {
      return null;
    }
    end += end + BOT.length() <= limit && source.startsWith(BOT, end) ? BOT.length() : 0;
    return of(source, new Span(at, end), null, at + 1, end, null);
  }

  /** The handle that a link's whole text is. */
  static @Nullable Handle linked(String source, Link link) {
    Span text = Emphasis.inside(source, link.text());
    boolean sigil = text.length() > 1 && source.charAt(text.start()) == '@';
    Span login = loginIn(source, link);
    if (login != null
        && Forge.ofHost(Repository.hostOf(link.target().of(source))) == Forge.UNKNOWN) {
      login = null;
    }
    if (!sigil) {
      boolean named =
          login != null
              && (login.of(source).equalsIgnoreCase(text.of(source))
                  || (source.startsWith("@", link.span().start() - 1)
                      && loginEnd(source, text.start(), text.end()) == text.end()));
      return named ? of(source, link.span(), link, text.start(), text.end(), login) : null;
    }
    int end = loginEnd(source, text.start() + 1, text.end());
    String rest = source.substring(end, text.end());
    boolean whole = rest.isEmpty() || rest.replace("\\", "").equals(BOT);
    return whole && end > text.start() + 1
        ? of(source, link.span(), link, text.start() + 1, text.end(), login)
        : null;
  }

  @Override
  public String id() {
    return name;
  }

  public boolean sameAs(Handle other) {
    return name.equalsIgnoreCase(other.name);
  }

  public boolean isBot() {
    return name.endsWith(BOT);
  }

  public static boolean isLoginChar(char c) {
    return Ids.isWordChar(c) || c == '-';
  }

  public static boolean hasOnlyLoginChars(String name) {
    return name.chars().allMatch(c -> isLoginChar((char) c));
  }

  private static Handle of(
      String source, Span span, @Nullable Link link, int start, int end, @Nullable Span login) {
    String name = source.substring(start, end);
    String unescaped = name.indexOf('\\') < 0 ? name : name.replace("\\", "");
    return new Handle(span, link, unescaped, new Span(start, end), login);
  }

  private static int loginEnd(String source, int start, int limit) {
    int end = start;
    while (end < limit && end - start < MAX_LENGTH) {
      if (isLoginChar(source.charAt(end))) {
        end++;
      } else if (end + 1 < limit && source.startsWith("\\_", end)) {
        end += 2;
      } else {
        break;
      }
    }
    return end;
  }

  /**
   * The login in a link to {@code https://HOST/login}, which is a profile if the host is a forge.
   */
  public static @Nullable Span loginIn(String source, Link link) {
    Span url = link.target();
    if (!link.hasUrl()
        || !(source.startsWith("https://", url.start())
            || source.startsWith("http://", url.start()))) {
      return null;
    }
    int start = Target.slashAfter(source, url.start() + "https://".length(), url.end()) + 1;
    int end = loginEnd(source, start, url.end());
    boolean last = end == url.end() || (end + 1 == url.end() && source.charAt(end) == '/');
    return end > start && last ? new Span(start, end) : null;
  }
}
