package changelogls.lint.rules.entry;

import changelogls.model.Passage;
import changelogls.model.reference.Credit;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A text's words, for telling whether two people have described the same change. */
public record Words(Set<String> stems) {
  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern ENDING = Pattern.compile("(?<=...)(?:ing|ed|es|e|s)$");
  private static final Set<String> FILLERS =
      Set.of("", "a", "an", "the", "of", "to", "in", "for", "and", "is", "on", "that", "with");
  private static final int MAX_LENGTH = 4000;

  public static Words of(String text) {
    Set<String> stems = new HashSet<>();
    String opening = text.substring(0, Math.min(text.length(), MAX_LENGTH));
    for (String word : GAP.split(opening.toLowerCase(Locale.ROOT), -1)) {
      if (!FILLERS.contains(word)) {
        stems.add(ENDING.matcher(word).replaceFirst(""));
      }
    }
    return new Words(stems);
  }

  /** Without credits and SIG lists. */
  public static Words of(List<Passage> passages) {
    StringBuilder text = new StringBuilder();
    for (Passage passage : passages) {
      Credit credit = passage.credit();
      String source = passage.source();
      text.append(source, 0, credit == null ? source.length() : credit.span().start()).append(' ');
    }
    return of(text.toString());
  }

  /** From 0 for no word in common to 1 for all. */
  public double likeness(Words other) {
    int shared = 0;
    for (String stem : stems) {
      shared += other.stems.contains(stem) ? 1 : 0;
    }
    return shared == 0 ? 0 : 2.0 * shared / (stems.size() + other.stems.size());
  }
}
