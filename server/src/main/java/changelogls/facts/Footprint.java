package changelogls.facts;

import org.jspecify.annotations.Nullable;

/**
 * What the paths that a pull request changed tell one changelog about it.
 *
 * @param inPackage false if the changelog is one package's, and nothing in that package changed;
 *     also false for the pull request of another repository that was merged into this one
 * @param chore null if it changed the product itself
 * @param wroteNote whether it edited the changelog, or added a fragment
 */
public record Footprint(boolean inPackage, @Nullable Chore chore, boolean wroteNote) {
  public static final Footprint UNKNOWN = new Footprint(true, null, false);
}
