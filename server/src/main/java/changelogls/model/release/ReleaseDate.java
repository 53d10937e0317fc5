package changelogls.model.release;

import changelogls.model.reference.Ids;
import changelogls.text.Span;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as written, which may be impossible, such as the 30th of February.
 *
 * @param ambiguous whether day and month could be the other way round, as in 03/04/2024
 */
public record ReleaseDate(Span span, int year, int month, int day, Order order, boolean ambiguous) {
  /** Which part is written first. */
  public enum Order {
    YEAR,
    MONTH,
    DAY
  }

  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  /** Compiled only for a heading that has a year in it. */
  private static final class Spellings {
    private static final String MONTH = "((?:" + String.join("|", MONTHS) + ")[a-z]{0,7})\\.?";
    private static final String DAY = "(\\d{1,2})(?:st|nd|rd|th|\\.)?";
    static final Pattern YEAR_FIRST =
        date("(\\d{4})(?:[-/.–‑]| ?年) ?(\\d{1,2})(?:[-/.–‑]| ?月) ?(\\d{1,2})(?: ?日)?");
    static final Pattern YEAR_AND_NAME = date("(\\d{4})[ -]" + MONTH + "[ -]" + DAY);
    static final Pattern YEAR_LAST = date("(\\d{1,2})([-/.])(\\d{1,2})\\2(\\d{4})");
    static final Pattern MONTH_NAME_FIRST = date(MONTH + " " + DAY + ",? (\\d{4})");
    static final Pattern DAY_FIRST = date(DAY + "[ -](?:of )?" + MONTH + ",?[ -](\\d{4})");

    private static Pattern date(String form) {
      return Pattern.compile("(?<![\\p{Alnum}.])" + form + "(?!\\d)", Pattern.CASE_INSENSITIVE);
    }
  }

  /** The first date in {@code text} from {@code from} on; spans count from {@code origin}. */
  public static @Nullable ReleaseDate find(String text, int from, int origin) {
    if (!hasYear(text, from)) {
      return null;
    }
    Matcher m = Spellings.YEAR_FIRST.matcher(text);
    if (m.find(from)) {
      return of(m, origin, 1, number(m, 2), number(m, 3), Order.YEAR, false);
    }
    if (m.usePattern(Spellings.YEAR_LAST).find(from)) {
      int first = number(m, 1);
      int second = number(m, 3);
      boolean dotted = m.group(2).equals(".");
      boolean monthFirst = !dotted && first <= 12 && second > 12;
      boolean ambiguous = !dotted && first <= 12 && second <= 12 && first != second;
      return monthFirst
          ? of(m, origin, 4, first, second, Order.MONTH, false)
          : of(m, origin, 4, second, first, Order.DAY, ambiguous);
    }
    if (m.usePattern(Spellings.MONTH_NAME_FIRST).find(from)) {
      return of(m, origin, 3, month(m.group(1)), number(m, 2), Order.MONTH, false);
    }
    if (m.usePattern(Spellings.DAY_FIRST).find(from)) {
      return of(m, origin, 3, month(m.group(2)), number(m, 1), Order.DAY, false);
    }
    return m.usePattern(Spellings.YEAR_AND_NAME).find(from)
        ? of(m, origin, 1, month(m.group(2)), number(m, 3), Order.YEAR, false)
        : null;
  }

  /** The day in the calendar; null if there is no such day. */
  public @Nullable LocalDate value() {
    boolean exists = month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day);
    return exists ? LocalDate.of(year, month, day) : null;
  }

  /** Whether it is more than {@code days} before the other, however day and month are read. */
  public boolean isSurelyBefore(ReleaseDate other, int days) {
    for (ReleaseDate own : List.of(this, swapped())) {
      for (ReleaseDate theirs : List.of(other, other.swapped())) {
        LocalDate first = own.value();
        LocalDate second = theirs.value();
        if (first == null || second == null || first.toEpochDay() + days >= second.toEpochDay()) {
          return false;
        }
      }
    }
    return true;
  }

  private ReleaseDate swapped() {
    return ambiguous ? new ReleaseDate(span, year, day, month, order, true) : this;
  }

  /** As it reads in a file that puts the month first. */
  ReleaseDate monthFirst() {
    return ambiguous ? new ReleaseDate(span, year, day, month, Order.MONTH, true) : this;
  }

  private static ReleaseDate of(
      Matcher m, int origin, int yearGroup, int month, int day, Order order, boolean ambiguous) {
    Span span = new Span(origin + m.start(), origin + m.end());
    return new ReleaseDate(span, number(m, yearGroup), month, day, order, ambiguous);
  }

  private static int number(Matcher m, int group) {
    return Integer.parseInt(m.group(group));
  }

  private static int month(String name) {
    return MONTHS.indexOf(name.substring(0, 3).toLowerCase(Locale.ROOT)) + 1;
  }

  private static boolean hasYear(String text, int from) {
    int digits = 0;
    for (int at = from; at < text.length() && digits < 4; at++) {
      digits = Ids.isDigit(text.charAt(at)) ? digits + 1 : 0;
    }
    return digits == 4;
  }
}
