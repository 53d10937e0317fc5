package changelogls.model;

import changelogls.model.kubernetes.SigList;
import changelogls.model.reference.Credit;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.prose.Wording;
import changelogls.prose.WordingBuilder;
import changelogls.syntax.Block;
import changelogls.syntax.Link;
import java.util.ArrayList;
import java.util.List;

/** Tells what a passage says from the markup and the credit around it. */
public final class PassageWords {
  private PassageWords() {}

  /** Its text as a reader sees it: without the URLs behind links, and without its SIG list. */
  public static String visibleText(Passage passage) {
    String source = passage.source();
    StringBuilder text = new StringBuilder();
    int at = passage.block().text().start();
    int end = endBeforeSigs(passage);
    for (Link link : passage.links()) {
      if (link.form() == Link.Form.INLINE && link.span().end() <= end) {
        text.append(source, at, link.span().start()).append(link.text().of(source));
        at = link.span().end();
      }
    }
    return text.append(source, at, end).toString().strip();
  }

  /** What a title or a generator's note says, read just as it would be in an entry. */
  public static Wording wording(String text) {
    return text.isBlank()
        ? Wording.join(List.of())
        : wording(new Passage(Block.paragraph(text.strip())));
  }

  /** What some passages say together. */
  public static Wording wording(List<Passage> passages) {
    List<Wording> parts = new ArrayList<>(passages.size());
    for (Passage passage : passages) {
      parts.add(passage.wording());
    }
    return Wording.join(parts);
  }

  /** A handle or reference counts as a word only where the sentence speaks of it. */
  static Wording wording(Passage passage) {
    String source = passage.source();
    WordingBuilder words = new WordingBuilder(source, passage.literals());
    if (passage.kind() == Block.Kind.CODE) {
      return words.read(0, source.length()).build();
    }
    Credit credit = passage.credit();
    int end = credit != null ? credit.span().start() : endBeforeSigs(passage);
    int at = passage.block().text().start();
    at += source.regionMatches(true, at, "[x] ", 0, 4) ? 3 : 0;
    boolean opensWithReference = false;
    for (Mention mention : passage.mentions()) {
      words.read(at, Math.min(end, mention.span().start()));
      at = mention.span().end();
      Link link = mention.link();
      boolean inSentence = at <= end && !(opensWithReference && words.wordCount() <= 1);
      if (mention instanceof Handle) {
        if (inSentence && !source.startsWith(")", at)) {
          words.addName(mention.id());
        }
      } else if (((Reference) mention).shown() == null
          && link != null
          && link.form() == Link.Form.INLINE) {
        words.read(link.text().start(), link.text().end());
      } else if (words.wordCount() == 0) {
        opensWithReference = true;
      } else if (inSentence && !source.startsWith("(", mention.span().start() - 1)) {
        words.addName(mention.id());
      }
    }
    return words.read(at, end).build();
  }

  private static int endBeforeSigs(Passage passage) {
    SigList sigs = passage.sigs();
    return sigs == null ? passage.block().text().end() : sigs.span().start();
  }
}
