package changelogls.facts;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who opened a pull request, as far as a source can tell.
 *
 * @param login without {@code @} and without a {@code [bot]} suffix
 * @param name the name in a commit
 */
public record Author(
    @Nullable String login, Certainty certainty, @Nullable String name, boolean bot) {
  public static final Author UNKNOWN = new Author(null, Certainty.NONE, null, false);

  /** How far the login can be relied on, weakest first. Only the strongest proves a fault. */
  public enum Certainty {
    /** There is no login. */
    NONE,
    /** The owner of the fork that was merged, which may be an organisation. */
    GUESS,
    /** From a noreply address, which keeps the old login after a rename. */
    LIKELY,
    /** From GitHub or the draft's JSON. */
    CERTAIN
  }

  /** An author known by login. Machine users are told by their names, as nothing marks them. */
  public static Author of(String login, Certainty certainty, @Nullable String name, boolean app) {
    String lower = login.toLowerCase(Locale.ROOT);
    boolean suffixed = lower.endsWith("[bot]");
    boolean bot = app || suffixed || lower.endsWith("-bot") || lower.endsWith("-robot");
    String bare = suffixed ? login.substring(0, login.length() - "[bot]".length()) : login;
    return new Author(bare, certainty, name, bot);
  }

  // Written out because a record's generated methods are slow to link at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Author that
        && Objects.equals(login, that.login)
        && certainty == that.certainty
        && Objects.equals(name, that.name)
        && bot == that.bot;
  }

  @Override
  public int hashCode() {
    return 31 * Objects.hashCode(login) + Objects.hashCode(name);
  }
}
