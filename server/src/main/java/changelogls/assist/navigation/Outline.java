package changelogls.assist.navigation;

import changelogls.model.Changelog;
import changelogls.model.Passages;
import changelogls.model.Release;
import changelogls.model.Section;
import changelogls.model.kubernetes.KubernetesHeadings;
import changelogls.text.Span;
import java.util.ArrayList;
import java.util.List;

/** A changelog's releases and sections, for outlines and folding. */
public final class Outline {
  /** A release or a section. Spans are in the file. */
  public record Node(
      String name, boolean release, int entries, Span span, Span title, List<Node> children) {
    public String detail() {
      return entries == 0 ? "" : Hovers.count(entries);
    }
  }

  /** A part that can be folded; a generated one is a region, which editors fold all at once. */
  public record Fold(Span span, boolean generated) {}

  private Outline() {}

  public static List<Node> of(Changelog changelog) {
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < changelog.releases().size(); i++) {
      Release release = changelog.releases().get(i);
      Node node = node(release.sections().get(0), changelog.start(i));
      nodes.addAll(release.heading() == null ? node.children : List.of(node));
    }
    return nodes;
  }

  /** The outermost first, so that an editor's limit drops the least useful. */
  public static List<Fold> folds(Changelog changelog) {
    List<Fold> outer = new ArrayList<>();
    List<Fold> inner = new ArrayList<>();
    for (int i = 0; i < changelog.releases().size(); i++) {
      Release release = changelog.releases().get(i);
      for (Section section : release.sections()) {
        if (section.heading() != null) {
          Span span =
              new Span(section.span().start(), section.contentEnd()).shift(changelog.start(i));
          (section.level() == 0 ? outer : inner)
              .add(new Fold(span, KubernetesHeadings.isDownloads(section.key())));
        }
      }
      addContents(release, changelog.start(i), outer);
    }
    outer.addAll(inner);
    return outer;
  }

  /** Each run of links to headings, with the comments that mark it. */
  private static void addContents(Release release, int origin, List<Fold> folds) {
    Passages passages = release.passages();
    int next = 0;
    for (int first : release.frame()) {
      if (first >= next && passages.get(first).isContentsLine()) {
        next = first;
        while (next < passages.size() && passages.get(next).isContentsLine()) {
          next++;
        }
        boolean marked =
            first > 0
                && passages.get(first - 1).isComment()
                && next < passages.size()
                && passages.get(next).isComment();
        int last = marked ? next : next - 1;
        Span span =
            new Span(
                passages.start(marked ? first - 1 : first),
                passages.start(last) + passages.get(last).block().contentEnd());
        folds.add(new Fold(span.shift(origin), true));
      }
    }
  }

  private static Node node(Section section, int origin) {
    List<Node> children = new ArrayList<>();
    int entries = section.entries().size();
    for (Section subsection : section.subsections()) {
      children.add(node(subsection, origin));
      entries += children.get(children.size() - 1).entries;
    }
    // Editors reject a symbol without a name.
    String name = section.title().isBlank() ? "(untitled)" : section.title();
    Span title = section.titleSpan().shift(origin);
    int end = section.heading() == null ? title.end() : origin + section.contentEnd();
    Span span = new Span(origin + section.span().start(), end);
    return new Node(name, section.level() == 0, entries, span, title, children);
  }
}
