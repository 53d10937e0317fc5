package changelogls.model;

import static org.assertj.core.api.Assertions.assertThat;

import changelogls.text.Edit;
import changelogls.text.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoldLineEditsTest {
  private static final String LINE = "**Notes**\n\n";
  private static final String TEXT =
      """
      # app

      ## 1.0.0

      # cli

      Its releases follow.

      ## 2.0.0
      """;

  @Test
  void aBoldLineAboveAReleaseChangesItsPackageAsInAFreshParse() {
    int at = TEXT.indexOf("## 2.0.0");
    Changelog plain = Changelog.parse(TEXT);
    Changelog bold = Changelog.parse(TEXT.substring(0, at) + LINE + TEXT.substring(at));
    assertThat(packagesOf(bold)).isNotEqualTo(packagesOf(plain));

    assertThat(packagesOf(plain.edited(Edit.insert(at, LINE)))).isEqualTo(packagesOf(bold));
    assertThat(packagesOf(bold.edited(Edit.delete(new Span(at, at + LINE.length())))))
        .isEqualTo(packagesOf(plain));
  }

  private static List<String> packagesOf(Changelog changelog) {
    return changelog.releases().stream().map(Release::packageName).toList();
  }
}
