package changelogls.model;

import changelogls.model.release.ReleaseHeading;
import changelogls.syntax.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of document that have a changelog's name but are only about releasing. A file is taken
 * for one only on positive evidence, so a draft, a fragment or a new changelog stays a changelog.
 */
public enum ReleaseGuide {
  PROCEDURE("describes how to make a release"),
  TEMPLATE("is a template"),
  POINTER("only says where the changelog is");

  /** What a document is shows near its top, and a keystroke must not walk a long draft. */
  private static final int MAX_PASSAGES_READ = 120;

  /** A longer paragraph is no pointer or step, and is not searched. */
  private static final int MAX_PASSAGE_LENGTH = 600;

  /** A procedure may cite a PR as an example, but not in one bullet of every three. */
  private static final int MAX_BULLETS_PER_CREDIT = 3;

  private final String description;

  ReleaseGuide(String description) {
    this.description = description;
  }

  /** Completes the sentence "This file …". */
  public String description() {
    return description;
  }

  /** Null for a changelog. */
  public static @Nullable ReleaseGuide of(Changelog changelog) {
    List<Passage> top = new ArrayList<>();
    int releases = 0;
    int versions = 0;
    for (Release release : changelog.releases()) {
      ReleaseHeading heading = release.heading();
      releases += heading == null ? 0 : 1;
      versions += heading != null && !isStepNumber(release.name()) ? 1 : 0;
      if (versions > 1 || release.isKubernetesStyle()) {
        return null;
      }
      int room = Math.min(release.passages().size(), MAX_PASSAGES_READ - top.size());
      if (room == 0 && !top.isEmpty()) {
        break;
      }
      top.addAll(release.passages().list().subList(0, room));
    }
    return listsCreditedChanges(top) ? null : Phrases.in(top, releases > 0);
  }

  /** Headings such as "1.2 Push the tag" read as releases. */
  private static boolean isStepNumber(String name) {
    return name.length() <= "1.2".length();
  }

  private static boolean listsCreditedChanges(List<Passage> passages) {
    int bullets = 0;
    int credits = 0;
    for (Passage passage : passages) {
      bullets += passage.kind() == Block.Kind.ITEM && passage.indent() == 0 ? 1 : 0;
      credits += passage.credit() != null ? 1 : 0;
    }
    return credits > 0 && credits * MAX_BULLETS_PER_CREDIT >= bullets && bullets > 0;
  }

  /** The phrases that give a guide away. An ordinary changelog never loads them. */
  private static final class Phrases {
    private static final Pattern CHANGELOG_TITLE =
        pattern("(?:^| )(?:change ?log|changes|history|news|release notes)$");
    private static final Pattern PROCEDURE_HEADING =
        pattern(
            "^(?:releasing|publishing)\\b(?!.*(?:changelog|changes|notes)$)"
                + "|^(?:how (?:to|do|we)|steps (?:to|for))\\b.*\\b(?:release|publish|changelog)"
                + "|^(?:mak|creat|cut|prepar|writ|updat|do)\\w* (?:an? |the )?(?:new )?"
                + "(?:releases?|release notes|changelog)$"
                + "|^release a\\b|^changelog update$"
                + "|\\b(?:releases?|release notes|changelog) (?:\\w+ )?(?:process|procedure|checklist"
                + "|steps|guide|guidelines|instructions|workflow|schedule|policy|walkthrough)$");
    private static final Pattern PROCEDURE_SENTENCE =
        pattern(
            "\\b(?:describes|explains|documents|outlines) (?:the release process|how to "
                + "(?:\\w+ an? (?:new )?)?release)"
                + "|^to (?:release|publish|(?:make|cut|create|do) an? (?:new )?release)\\b");
    private static final Pattern STEP =
        pattern(
            "\\bgit (?:tag|push)\\b|\\b(?:npm|yarn|pnpm|cargo|poetry) publish\\b|\\btwine upload\\b"
                + "|^(?:bump the version|tag the|(?:push|create) (?:the|a) (?:new )?tag"
                + "|(?:create|draft|publish) (?:a|the) (?:new )?(?:github )?release)\\b");
    private static final Pattern TEMPLATE_TITLE =
        pattern("\\b(?:releases?|notes|changelog) template$|^template(?:$| for\\b)");
    private static final Pattern VERSION_VARIABLE =
        pattern("(?:\\{\\{|\\$\\{|<)[ .]*\\w{0,20}version");
    private static final Pattern MOVED =
        pattern(
            "^\\W*moved(?: to)?\\W*(?:$|here\\b|https?:)|\\b(?:this|this file|this page|this document|change ?log|release notes)"
                + " (?:has |have |is |was )?(?:been |now )?(?:moved|relocated)\\b");
    private static final Pattern DIRECTION =
        pattern(
            "^\\W*(?:please )?(?:see|refer|visit|check|go to|read|find|moved to)\\b"
                + "|\\b(?:change ?logs?|changes|notes|releases|history)\\b.{0,80}"
                + "\\b(?:see|refer|visit|found|available|lives?|kept|published|maintained|documented|listed|tracked)\\b");
    private static final Pattern OTHER_CHANGELOG =
        pattern(
            "[/(\\[`](?:releases|release-notes|changelog|changes|history|news)"
                + "(?:[-_][\\w.]{1,20})?(?:\\.\\w{2,8})?/?(?:[)>`#]|\\.?$|\\.?\\s)"
                + "|\\bchangelog\\.md\\b");

    static @Nullable ReleaseGuide in(List<Passage> passages, boolean hasRelease) {
      List<Heading> headings = new ArrayList<>();
      List<Passage> texts = new ArrayList<>();
      for (Passage passage : passages) {
        if (passage.heading() != null) {
          headings.add(passage.heading());
        } else if (Emptiness.isVisible(passage)) {
          texts.add(passage);
        }
      }
      String title = headings.isEmpty() ? "" : headings.get(0).key();
      if (has(PROCEDURE_HEADING, title) && headings.get(0).release() == null) {
        return PROCEDURE;
      }
      if (has(TEMPLATE_TITLE, title)) {
        return TEMPLATE;
      }
      if (hasRelease) {
        return null;
      }
      if (headings.stream().anyMatch(heading -> has(VERSION_VARIABLE, heading.title()))) {
        return TEMPLATE;
      }
      if (onlyPointsElsewhere(texts)) {
        return POINTER;
      }
      return !has(CHANGELOG_TITLE, title) && givesSteps(headings, texts) ? PROCEDURE : null;
    }

    /** Some text points to another changelog, and no bullet does anything else. */
    private static boolean onlyPointsElsewhere(List<Passage> texts) {
      int pointers = 0;
      int others = 0;
      for (Passage text : texts) {
        String source = text.source().strip();
        if (has(MOVED, source) || (has(OTHER_CHANGELOG, source) && sendsThere(text))) {
          pointers++;
        } else if (text.kind() == Block.Kind.ITEM) {
          return false;
        } else {
          others++;
        }
      }
      return pointers > 0 && others <= pointers + 1;
    }

    /** A fragment may mention a changelog too, but a pointer is a bare link or says to go there. */
    private static boolean sendsThere(Passage passage) {
      String text = passage.text().strip();
      return text.startsWith("[") || !text.contains(" ") || has(DIRECTION, text);
    }

    /** One sign is not enough: a draft may have a section on changes to the release process. */
    private static boolean givesSteps(List<Heading> headings, List<Passage> texts) {
      int signs = 0;
      for (Heading heading : headings) {
        signs += has(PROCEDURE_HEADING, heading.key()) ? 1 : 0;
      }
      for (Passage text : texts) {
        String source = text.source();
        String words = source.substring(text.block().text().start()).strip();
        signs += has(STEP, words) || has(PROCEDURE_SENTENCE, words) ? 1 : 0;
      }
      return signs > 1;
    }

    private static boolean has(Pattern pattern, String text) {
      return text.length() <= MAX_PASSAGE_LENGTH && pattern.matcher(text).find();
    }

    private static Pattern pattern(String regex) {
      return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
  }
}
