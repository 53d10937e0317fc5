package changelogls.model;

import changelogls.syntax.Block;
import changelogls.text.Hashes;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;

/** A block's text with its spacing made uniform and its bullet left out, for finding copies. */
final class NormalText {
  private NormalText() {}

  static String of(Block block, List<Span> literals) {
    String source = block.source();
    if (block.kind() == Block.Kind.CODE) {
      return source.stripTrailing().stripIndent();
    }
    StringBuilder result = new StringBuilder();
    int literal = 0;
    for (int at = start(block), end = block.contentEnd(); at < end; ) {
      int spaceEnd = Lines.trimmedStart(source, at, end);
      while (literal < literals.size() && literals.get(literal).end() <= at) {
        literal++;
      }
      if (spaceEnd == at || (spaceEnd == at + 1 && source.charAt(at) == ' ')) {
        result.append(source.charAt(at++));
        continue;
      }
      // In a code span, spacing is content, unless it only wraps the line.
      boolean code = literal < literals.size() && literals.get(literal).start() < at;
      String space = source.substring(at, spaceEnd);
      result.append(code && space.indexOf('\n') < 0 && space.indexOf('\r') < 0 ? space : " ");
      at = spaceEnd;
    }
    return result.toString();
  }

  /** Equal for blocks whose normal texts are equal. {@code chars} are those of the source. */
  static long fingerprint(Block block, char[] chars) {
    return Hashes.ofVisible(chars, start(block));
  }

  /** The offset of the first character after the indentation and the bullet. */
  static int start(Block block) {
    String source = block.source();
    int start = block.contentStart();
    while (block.kind() == Block.Kind.ITEM
        && start < source.length()
        && !Lines.isSpace(source.charAt(start))) {
      start++;
    }
    return Lines.trimmedStart(source, start, source.length());
  }
}
