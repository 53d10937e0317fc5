package changelogls.model.style;

import changelogls.model.release.DateLine;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseDate;
import changelogls.model.release.Timeline;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a date the way that a file writes its others. */
final class DateSpelling {
  private static final Pattern PART = Pattern.compile("(\\d+)(st|nd|rd|th)?|(?!of)[A-Za-z]{3,}");

  /** A date as the file has it. */
  private record Example(String text, ReleaseDate date) {}

  private DateSpelling() {}

  /**
   * The newest date gives the form. Older ones settle what it leaves open, as "10 May" does not
   * show whether days are padded or months abbreviated.
   */
  static String write(LocalDate day, Timeline timeline) {
    List<Example> examples = examplesIn(timeline);
    if (examples.isEmpty()) {
      return day.toString();
    }
    Example first = examples.get(0);
    String roles = rolesOf(examples);
    boolean named = first.text.matches(".*[A-Za-z]{3}.*");
    StringBuilder written = new StringBuilder();
    Matcher part = PART.matcher(first.text);
    for (int i = 0; i < roles.length() && part.find(); i++) {
      int value =
          switch (roles.charAt(i)) {
            case 'y' -> day.getYear();
            case 'm' -> day.getMonthValue();
            default -> day.getDayOfMonth();
          };
      String digits = (value < 10 && pads(examples, !named) ? "0" : "") + value;
      part.appendReplacement(
          written,
          part.group(1) == null
              ? monthName(day.getMonth(), examples)
              : part.group(2) == null ? digits : value + ordinal(value));
    }
    return part.appendTail(written).toString();
  }

  private static List<Example> examplesIn(Timeline timeline) {
    List<Example> examples = new ArrayList<>();
    for (PlacedRelease release : timeline.published()) {
      DateLine line = DateLine.of(release.release());
      ReleaseDate date = line == null ? release.date() : line.date();
      if (date != null) {
        String source = release.release().passages().get(line == null ? 0 : 1).source();
        examples.add(new Example(date.span().of(source), date));
      }
    }
    return examples;
  }

  /** 05/05/2024 shows no order, so the first date that does decides. */
  private static String rolesOf(List<Example> examples) {
    Example telling = examples.get(0);
    if (telling.text.matches("\\d\\d?[-/]\\d\\d?[-/]\\d+")) {
      telling =
          examples.stream()
              .filter(
                  example ->
                      example.date.order() != ReleaseDate.Order.YEAR && example.date.day() > 12)
              .findFirst()
              .orElse(telling);
    }
    return switch (telling.date.order()) {
      case YEAR -> "ymd";
      case MONTH -> "mdy";
      case DAY -> "dmy";
    };
  }

  private static boolean pads(List<Example> examples, boolean otherwise) {
    for (Example example : examples) {
      for (String number : example.text.split("\\D+", -1)) {
        if (number.length() == 1 || number.startsWith("0")) {
          return number.length() > 1;
        }
      }
    }
    return otherwise;
  }

  private static String monthName(Month month, List<Example> examples) {
    for (Example example : examples) {
      int number = example.date.month();
      if (example.date.value() != null && Month.of(number) != Month.MAY) {
        String full = Month.of(number).name();
        boolean inFull = example.text.toUpperCase(Locale.ROOT).contains(full);
        return month.getDisplayName(inFull ? TextStyle.FULL : TextStyle.SHORT, Locale.US);
      }
    }
    return month.getDisplayName(TextStyle.FULL, Locale.US);
  }

  private static String ordinal(int day) {
    return day / 10 == 1 || day % 10 > 3 ? "th" : List.of("th", "st", "nd", "rd").get(day % 10);
  }
}
