package changelogls.model;

import changelogls.model.reference.Handle;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Target;
import changelogls.syntax.Block;
import changelogls.syntax.DefinitionLine;
import changelogls.syntax.Link;
import changelogls.syntax.Oddity;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file's link reference definitions, by label. They hold for the whole file. */
public final class Definitions {
  /** For a file that is no Markdown. */
  public static final Definitions NONE = of(List.of());

  private final Map<String, Passage> byLabel = new LinkedHashMap<>();
  private final Set<String> failedLabels = new HashSet<>();
  private @Nullable Passage referenceExample;
  private @Nullable Passage handleExample;
  private boolean hasCodeLabels;

  private Definitions() {}

  static Definitions of(List<Release> releases) {
    Definitions definitions = new Definitions();
    for (Release release : releases) {
      for (int index : release.frame()) {
        Passage passage = release.passages().get(index);
        if (passage.kind() == Block.Kind.DEFINITION && !passage.links().isEmpty()) {
          definitions.index(passage);
        } else if (passage.holdsFailedDefinition()) {
          definitions.indexFailed(passage);
        }
      }
    }
    return definitions;
  }

  /** Whether adding or removing these passages can change a file's definitions. */
  static boolean dependOn(List<Passage> passages) {
    for (Passage passage : passages) {
      if (passage.kind() == Block.Kind.DEFINITION || passage.holdsFailedDefinition()) {
        return true;
      }
    }
    return false;
  }

  /** Labels match whatever their letter case and spacing. */
  public static String normalize(String label) {
    StringBuilder normal = new StringBuilder(label.length());
    String stripped = label.strip();
    for (int i = 0; i < stripped.length(); i++) {
      if (!Lines.isSpace(stripped.charAt(i))) {
        normal.append(stripped.charAt(i));
      } else if (!Lines.isSpace(stripped.charAt(i + 1))) {
        normal.append(' ');
      }
    }
    return normal.toString().toLowerCase(Locale.ROOT);
  }

  public boolean isEmpty() {
    return byLabel.isEmpty();
  }

  /** The definition that counts for a label: its first. */
  public @Nullable Passage find(String label) {
    return byLabel.isEmpty() ? null : byLabel.get(normalize(label));
  }

  /**
   * Whether nobody has tried to define a label. A definition that is broken, or that is read as
   * text, is reported where it stands, and not wherever its label is used.
   */
  public boolean lacks(String label) {
    return find(label) == null && !failedLabels.contains(normalize(label));
  }

  /** Whether some labels are code, as in a file that links each rule's name to its manual. */
  public boolean hasCodeLabels() {
    return hasCodeLabels;
  }

  /** The definition that a link in {@code passage} names. Null if it has a URL, or is undefined. */
  public @Nullable Passage find(Passage passage, Link link) {
    return link.hasUrl() ? null : find(link.target().of(passage.source()));
  }

  /** The URL that a link in {@code passage} leads to, through its definition if it needs one. */
  public @Nullable String urlOf(Passage passage, Link link) {
    if (link.hasUrl()) {
      return link.target().of(passage.source());
    }
    Passage definition = find(passage, link);
    return definition == null ? null : definition.links().get(0).target().of(definition.source());
  }

  /** Where a reference in {@code passage} leads, through its definition if it needs one. */
  public @Nullable Target targetOf(Passage passage, Reference reference) {
    Link link = reference.link();
    if (link == null || link.hasUrl()) {
      return reference.target();
    }
    Passage definition = find(passage, link);
    return definition == null || definition.references().isEmpty()
        ? null
        : definition.references().get(0).target();
  }

  /** A definition of the same sort as {@code mention}, if the file defines such labels. */
  public @Nullable Passage exampleFor(Mention mention) {
    return example(mention instanceof Handle);
  }

  public @Nullable Passage example(boolean ofHandle) {
    return ofHandle ? handleExample : referenceExample;
  }

  /** A definition's place in the file, without the white space around it. */
  public static Span spanOf(Changelog changelog, Passage definition) {
    for (int r = changelog.releases().size() - 1; r >= 0; r--) {
      Passages passages = changelog.releases().get(r).passages();
      int index = passages.list().lastIndexOf(definition);
      if (index >= 0) {
        return definition.block().text().shift(changelog.start(r) + passages.start(index));
      }
    }
    throw new IllegalArgumentException("Not a definition of this changelog");
  }

  private void indexFailed(Passage passage) {
    for (Oddity oddity : passage.oddities()) {
      DefinitionLine line = DefinitionLine.of(passage.source(), oddity.span());
      if (line != null) {
        failedLabels.add(normalize(line.label()));
      }
    }
  }

  private void index(Passage passage) {
    hasCodeLabels |= passage.source().startsWith("`", passage.links().get(0).text().start());
    byLabel.putIfAbsent(normalize(passage.links().get(0).text().of(passage.source())), passage);
    for (Mention mention : passage.mentions()) {
      if (mention instanceof Handle && passage.source().contains("[@")) {
        handleExample = passage;
      }
    }
    if (definesANumber(passage)) {
      referenceExample = passage;
    }
  }

  /** Whether it is the definition of a label such as {@code [#12]}. */
  public static boolean definesANumber(Passage passage) {
    if (passage.kind() == Block.Kind.DEFINITION) {
      for (Reference reference : passage.references()) {
        if (reference.shown() != null && !reference.shown().sigil().isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }
}
