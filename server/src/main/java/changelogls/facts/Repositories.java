package changelogls.facts;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns addresses into the lower-case {@code host/owner/name} that identifies a repository. */
public final class Repositories {
  private static final Pattern URL =
      Pattern.compile("(?:https?|ssh|git|git\\+ssh)://(?:[^/]*@)?([^/:@]++)(?::\\d*+)?/(.+)");
  private static final Pattern SCP = Pattern.compile("(?:[^/@:]++@)?([^/:@]{2,}+):/?([^/].*)");
  private static final Pattern ENDING = Pattern.compile("(?:\\.git)?/?$");

  private Repositories() {}

  /** The repository at a web or clone address, without user, password and port. */
  public static Optional<String> fromUrl(String url) {
    String lower = url.strip().toLowerCase(Locale.ROOT);
    Matcher address = (lower.contains("://") ? URL : SCP).matcher(lower);
    if (!address.matches()) {
      return Optional.empty();
    }
    String host = address.group(1).replaceFirst("^(?:www|ssh|altssh)\\.", "");
    String path = ENDING.matcher(address.group(2)).replaceFirst("");
    return path.contains("/") ? Optional.of(host + "/" + path) : Optional.empty();
  }
}
