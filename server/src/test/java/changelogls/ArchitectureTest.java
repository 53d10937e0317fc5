package changelogls;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "text",
          "syntax",
          "prose",
          "model",
          "write",
          "merge",
          "maps",
          "config",
          "facts",
          "lint",
          "index",
          "assist",
          "workspace",
          "lsp",
          "cli");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("changelogls");

  @Test
  void everyClassIsInALayer() {
    noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(SOURCE);
  }

  @Test
  void layersUseOnlyThoseBeforeThem() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
          .allowEmptyShould(true)
          .check(SOURCE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "org.commonmark.., syntax",
    "org.eclipse.lsp4j.., lsp",
    "picocli.., cli",
    "java.net.http.., facts.github"
  })
  void eachLibraryHasOneHome(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(List.of(home)))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(SOURCE);
  }

  @Test
  void theCoreDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages(
                List.of(
                    "text", "syntax", "prose", "model", "write", "merge", "maps", "lint", "index",
                    "assist")))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Files.class, ProcessBuilder.class)
        .check(SOURCE);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "changelogls." + layer + "..").toArray(String[]::new);
  }
}
