package changelogls.write;

import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.Release;
import changelogls.model.release.DateLine;
import changelogls.model.release.PlacedRelease;
import changelogls.model.release.ReleaseDate;
import changelogls.model.release.ReleaseHeading;
import changelogls.model.release.Version;
import changelogls.model.style.HeadingForm;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Edits;
import changelogls.text.Lines;
import changelogls.text.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The heading of a new release, modelled on one that the file has. */
final class ReleaseHeadingText {
  private static final Pattern CLOSERS = Pattern.compile("(?:[])*_`]|</\\w+>)*+");

  /** What may stand between version and date; anything else is that release's own title. */
  private static final Pattern JOINER =
      Pattern.compile("(?i)(?:[^\\p{L}\\p{N}]|released?|version|date|on)*+");

  private final Version version;
  private final String date;
  private final @Nullable String url;

  /**
   * @param url where the heading should lead, if that is known
   */
  ReleaseHeadingText(Version version, String date, @Nullable String url) {
    this.version = version;
    this.date = date;
    this.url = url;
  }

  /** For a file's first release, which has only the pending heading to go by. */
  String first(PlacedRelease pending, String name) {
    Link link = pending.heading().link();
    String label = link == null || link.hasUrl() ? name : "[" + name + "]";
    boolean inline = link != null && link.hasUrl() && url != null;
    return framed(pending, (inline ? "[" + name + "](" + url + ")" : label) + " - " + date);
  }

  /**
   * With the date line below it, if the model has one.
   *
   * @param dateAnyway whether to add a date although the model has none
   */
  String like(PlacedRelease model, boolean dateAnyway) {
    Passage passage = model.release().head();
    String source = passage.source();
    ReleaseHeading heading = model.heading();
    Link link = heading.link();
    Span name = link == null ? heading.name() : link.span();
    String newName = link == null ? renamed(heading.name().of(source), model) : linked(model, link);
    int start = Math.max(passage.block().text().start(), Lines.start(source, name.start()));
    ReleaseDate oldDate = heading.date();
    Span whole = name;
    String text = newName;
    if (oldDate != null && !name.overlaps(oldDate.span())) {
      Span day = oldDate.span();
      if (day.start() < name.start()) {
        whole = day.through(name);
        text = date + source.substring(day.end(), name.start()) + newName;
      } else {
        whole = name.through(day);
        text = newName + joiner(source.substring(name.end(), day.start())) + date;
      }
    }
    String title =
        renamed(source.substring(start, whole.start()), model)
            + text
            + closers(source, whole.end());
    DateLine line = DateLine.of(model.release());
    if (line == null) {
      return framed(model, oldDate == null && dateAnyway ? title + " - " + date : title);
    }
    String below =
        Edits.apply(line.passage().source(), List.of(new Edit(line.date().span(), date)));
    return framed(model, title)
        + source.substring(Lines.end(source, passage.block().contentEnd()))
        + below.strip();
  }

  /** The label that the heading's link needs a definition for; null if it needs none. */
  static @Nullable String labelOf(String heading) {
    Release release = Changelog.parse(heading).releases().get(0);
    ReleaseHeading parsed = release.heading();
    Link link = parsed == null ? null : parsed.link();
    return link == null || link.hasUrl() ? null : release.slice(link.target());
  }

  private String linked(PlacedRelease model, Link link) {
    String source = model.release().head().source();
    Span name = model.heading().name();
    ReleaseDate oldDate = model.heading().date();
    String text =
        renamed(source.substring(Math.min(link.text().start(), name.start()), name.end()), model)
            + closers(
                source.substring(0, link.text().end()), Math.min(name.end(), link.text().end()));
    if (oldDate != null && link.text().contains(oldDate.span())) {
      Edit slot = new Edit(oldDate.span(), "\0").shift(-link.text().start());
      // The date goes in last, since a CalVer version could be found in it and be replaced.
      text = renamed(Edits.apply(link.text().of(source), List.of(slot)), model).replace("\0", date);
    }
    if (link.hasUrl()) {
      return url == null ? text : "[" + text + "](" + url + ")";
    }
    String label = source.substring(link.text().end() + 1, link.span().end());
    return "[" + text + "]" + renamed(label, model);
  }

  private String renamed(String text, PlacedRelease model) {
    Version old = model.version();
    return old == null ? text : text.replace(old.written(), version.written());
  }

  private static String joiner(String between) {
    return JOINER.matcher(between).matches()
        ? between
        : closers(between, 0) + (between.endsWith("(") ? " (" : " - ");
  }

  private static String closers(String source, int from) {
    Matcher closers = CLOSERS.matcher(source).region(from, source.length());
    return closers.lookingAt() ? closers.group() : "";
  }

  /** With the marks that make {@code model} a heading. */
  private static String framed(PlacedRelease model, String title) {
    return HeadingForm.of(model.release().head()).with(title);
  }
}
