package changelogls.lint.rules.entry;

import changelogls.model.Entry;
import changelogls.model.PassageWords;
import changelogls.model.reference.Credit;
import java.util.List;
import java.util.Locale;

/** Recognises work that is done again and again, and rightly listed in the same words each time. */
final class Routine {
  private static final List<String> STEMS = List.of("updat", "upgrad", "bump", "deps", "dependenc");

  private Routine() {}

  /** "Updated all translations" can be true again; "Updated Go to 1.22" cannot. */
  static boolean is(Entry entry) {
    Credit credit = entry.credit();
    String text =
        credit == null ? PassageWords.visibleText(entry.head()) : entry.textBeforeCredit();
    String lowerCase = text.toLowerCase(Locale.ROOT);
    // Some generators put a link to the commit before the text.
    String words = lowerCase.replaceAll("`[0-9a-f]{7,}+`|https?://\\S++", "");
    return STEMS.stream().anyMatch(words::contains) && words.chars().noneMatch(Character::isDigit);
  }
}
