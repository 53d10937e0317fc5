package changelogls.workspace.saving;

import changelogls.facts.Stamp;
import changelogls.text.Lines;
import changelogls.text.Text;
import changelogls.workspace.TextFiles;
import changelogls.workspace.document.TextChange;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The file behind an open document. Editors report a reload as an ordinary edit, so the only way to
 * tell one is that the file has changed and the text has become equal to it.
 */
public final class DiskCopy {
  private final @Nullable Path file;

  /** What the editor last read from the file or wrote to it. */
  private Text known;

  private @Nullable String stamp;

  /** The file's content as of {@link #stamp}, if that differs from {@link #known}. */
  private @Nullable String unseen;

  private int unseenLines;

  public DiskCopy(@Nullable Path file, Text opened) {
    this.file = file;
    this.known = opened;
  }

  /** The editor has saved this text. */
  public void holds(Text text) {
    known = text;
    stamp = null;
    unseen = null;
  }

  /** Whether the changes turn the text into what another program has written to the file. */
  public boolean isReloadedBy(List<TextChange> changes, Text before) {
    String content = look();
    if (content == null) {
      return false;
    }
    Text text = before;
    for (TextChange change : changes) {
      text = text.edited(change.asEditOf(text));
    }
    // Lines and length rule out most texts without reading them. Only a BOM and CRs may differ.
    if (text.lineCount() != unseenLines
        || text.length() < content.length()
        || text.length() > content.length() + text.lineCount()
        || !content.equals(plain(text.toString()))) {
      return false;
    }
    holds(text);
    return true;
  }

  /** What another program has written and no reload was seen for. It is returned only once. */
  public @Nullable String takeUnseen() {
    String content = look();
    unseen = null;
    return content;
  }

  private @Nullable String look() {
    String now = file == null ? null : Stamp.of(file);
    if (file != null && now != null && !now.equals(stamp)) {
      stamp = now;
      try {
        String content = plain(TextFiles.read(file));
        unseen = content.equals(plain(known.toString())) ? null : content;
        unseenLines = Lines.countBreaks(content) + 1;
      } catch (IOException e) {
        unseen = null;
      }
    }
    return unseen;
  }

  /** Editors drop a byte order mark, and make the line ends uniform. */
  private static String plain(String text) {
    return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
  }
}
