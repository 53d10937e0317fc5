package changelogls.lint.rules.reference;

import changelogls.lint.Findings;
import changelogls.lint.Fix;
import changelogls.model.Changelog;
import changelogls.model.Passage;
import changelogls.model.reference.Forge;
import changelogls.model.reference.Handle;
import changelogls.model.reference.Ids;
import changelogls.model.reference.Mention;
import changelogls.model.reference.Reference;
import changelogls.model.reference.Repository;
import changelogls.model.reference.Shown;
import changelogls.model.style.MentionForm;
import changelogls.prose.Spelling;
import changelogls.syntax.Link;
import changelogls.text.Edit;
import changelogls.text.Span;
import changelogls.write.LinkEdits;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** For {@link ReferenceMalformed}: a link whose URL is missing or mistyped. */
final class MistypedUrls {
  private static final String PROFILES = Repository.GITHUB + "/";

  private static final String NO_URL = "This link has no URL. Add one, or remove the brackets.";

  /** Made on first use. It matches a mistyped scheme, or a well-known host without one. */
  private static final class Spoilt {
    static final Pattern URL =
        Pattern.compile(
            "(?!https?://)\\(?(?:h{0,2}t{1,3}ps?[:;]*+/++(\\w.*)|((?:www\\.[\\w-]++|github)\\.com/.*))");
  }

  private MistypedUrls() {}

  static void report(Passage passage, Mention mention, Link link, Findings findings) {
    String source = passage.source();
    Span span = link.target();
    String url = span.of(source);
    if (url.startsWith("(http") && url.endsWith(")")) {
      findings
          .report(
              mention.span(), "Doubled parentheses break this link's URL. Remove the inner pair.")
          .fix(
              Fix.safe(
                  "Remove the inner parentheses",
                  new Edit(span, url.substring(1, url.length() - 1))));
    } else if (url.startsWith("github.com/") || url.startsWith("www.github.com/")) {
      findings
          .report(mention.span(), "Without https:// this link leads to a file in the repository.")
          .fix(Fix.safe("Add https://", Edit.insert(span.start(), "https://")));
    } else if (url.isEmpty() || isMistyped(mention, url)) {
      String wanted = mention instanceof Handle ? "a profile" : "a pull request or an issue";
      findings
          .report(
              mention.span(),
              url.isEmpty() ? NO_URL : "This URL does not lead to " + wanted + ". Correct it.")
          .fix(
              Fix.offeredInFile(
                  "Use the same form of URL as the other links",
                  (changelog, place) -> relink(changelog, place, mention)));
    }
  }

  /** Checks a link that shows words. Its target may be any file, so only a spoilt URL counts. */
  static void reportWords(String source, Link link, Findings findings) {
    String url = link.target().of(source);
    String text = link.text().of(source);
    if (url.isEmpty()) {
      // Glued to a word it is code, as in operator[]() or handlers[0]().
      int start = link.span().start();
      if (!text.isBlank() && (start == 0 || " (".indexOf(source.charAt(start - 1)) >= 0)) {
        findings.report(link.span(), NO_URL);
      }
      return;
    }
    if (!url.contains("//") && !url.contains(":/") && !url.contains(".com/")) {
      return;
    }
    Matcher spoilt = Spoilt.URL.matcher(url);
    if (spoilt.matches()) {
      String address = spoilt.group(spoilt.group(1) != null ? 1 : 2);
      boolean doubled = url.startsWith("(") && url.endsWith(")");
      String mended = "https://" + address.substring(0, address.length() - (doubled ? 1 : 0));
      findings
          .report(link.span(), "This link leads nowhere. Its URL should start with \"https://\".")
          .fix(Fix.offered("Correct the URL", new Edit(link.target(), mended)));
    }
  }

  private static boolean isMistyped(Mention mention, String url) {
    if (mention instanceof Handle handle) {
      String profile = PROFILES + handle.name();
      return !handle.isBot()
          && !url.equalsIgnoreCase(profile)
          && (url.equals(PROFILES)
              || url.equalsIgnoreCase(handle.name())
              || Spelling.slips(url, profile, 1) <= 1
              || url.matches(".*/pull/\\d+"));
    }
    Shown shown = ((Reference) mention).shown();
    return shown != null && shown.number() > 0 && Forge.leadsNowhere(url);
  }

  private static List<Edit> relink(Changelog changelog, Span span, Mention mention) {
    MentionForm form = changelog.style().formFor(mention);
    return form.isBare() || Ids.isPlaceholder(mention.id())
        ? List.of()
        : LinkEdits.mention(changelog, form, span, mention.id());
  }
}
