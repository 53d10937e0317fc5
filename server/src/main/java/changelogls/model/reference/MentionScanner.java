package changelogls.model.reference;

import changelogls.syntax.Block;
import changelogls.syntax.Inlines;
import changelogls.syntax.Link;
import changelogls.text.CharSet;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the references and handles in a block, linked and bare, in the order of the text. */
public final class MentionScanner {
  /** The hyphen is that of {@code GH-12}. */
  private static final CharSet SIGILS = new CharSet("#!@-");

  private final String source;
  private final char[] chars;
  private final List<Span> literals;
  private final List<Mention> mentions = new ArrayList<>();
  private int nextLiteral;

  private MentionScanner(String source, char[] chars, List<Span> literals) {
    this.source = source;
    this.chars = chars;
    this.literals = literals;
  }

  public static List<Mention> scan(Block block, char[] chars, Inlines inlines) {
    MentionScanner scanner = new MentionScanner(block.source(), chars, inlines.literals());
    int proseStart = block.text().start();
    for (Link link : inlines.links()) {
      Mention mention = ofLink(block.source(), link);
      // Brackets that hold more than a mention, as in [fixes #1], are prose.
      if (mention != null || link.form() != Link.Form.BRACKETED) {
        scanner.scanOutsideLiterals(proseStart, link.span().start());
        proseStart = link.span().end();
      }
      if (mention != null) {
        scanner.mentions.add(mention);
      }
    }
    scanner.scanOutsideLiterals(proseStart, block.text().end());
    return List.copyOf(scanner.mentions);
  }

  private static @Nullable Mention ofLink(String source, Link link) {
    Target target = link.hasUrl() ? Target.parse(source, link.target()) : null;
    if (link.form() == Link.Form.URL) {
      return target == null ? null : new Reference(link.span(), link, null, target);
    }
    Shown shown = Shown.ofLinkText(source, link.text(), target);
    if (shown != null || target != null) {
      return new Reference(link.span(), link, shown, target);
    }
    return Handle.linked(source, link);
  }

  private void scanOutsideLiterals(int from, int to) {
    int start = from;
    for (; nextLiteral < literals.size(); nextLiteral++) {
      Span literal = literals.get(nextLiteral);
      if (literal.start() >= to) {
        break;
      }
      scanProse(start, literal.start());
      start = Math.max(start, literal.end());
    }
    scanProse(start, to);
  }

  private void scanProse(int from, int to) {
    int start = from;
    for (int at = SIGILS.next(chars, from, to);
        at < to;
        at = SIGILS.next(chars, Math.max(start, at + 1), to)) {
      boolean plainHyphen = chars[at] == '-' && (at == 0 || (chars[at - 1] | 0x20) != 'h');
      Mention mention = plainHyphen ? null : bareAt(at, new Span(start, to));
      if (mention != null) {
        mentions.add(mention);
        start = mention.span().end();
      }
    }
  }

  private @Nullable Mention bareAt(int at, Span prose) {
    char c = source.charAt(at);
    if (c == '@') {
      // A backslash only escapes the sign, so in lexer\@1.1.0 it is still glued to a word.
      return startsWord(source.startsWith("\\", at - 1) ? at - 1 : at)
          ? Handle.bare(source, at, prose.end())
          : null;
    }
    Shown shown =
        c != '-'
            ? Shown.around(source, at, prose)
            : at - 2 >= prose.start() ? Shown.prefixed(source, at - 2, prose) : null;
    if (shown == null || !startsWord(shown.span().start())) {
      return null;
    }
    // Glued to a word it is a URL's fragment or a method's name, unless that word is a project.
    String qualifier = shown.qualifier();
    if (qualifier.equalsIgnoreCase("PR")) {
      shown = Shown.around(source, at, new Span(at, prose.end()));
    } else if (!qualifier.isEmpty() && (shown.project() == null || shown.number() == 0)) {
      return null;
    }
    return shown == null ? null : new Reference(shown.span(), null, shown, null);
  }

  private boolean startsWord(int at) {
    char before = at == 0 ? ' ' : source.charAt(at - 1);
    return before == '_' || (!Ids.isWordChar(before) && "&\"'=#@`".indexOf(before) < 0);
  }
}
