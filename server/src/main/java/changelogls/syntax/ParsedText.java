package changelogls.syntax;

import changelogls.text.Text;

/** A text together with the blocks that it is divided into. */
public interface ParsedText {
  Text text();

  /** The block that holds {@code offset}, which lies before the end of the text. */
  Block blockAt(int offset);

  /** Where {@link #blockAt} starts. */
  int blockStartAt(int offset);
}
