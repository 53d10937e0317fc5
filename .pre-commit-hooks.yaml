# The launcher builds the program on first use, which needs a JDK 17 or newer and Maven.
# Every Markdown file is passed, because the settings decide which are changelogs.
# Of YAML files, only Kubernetes release-notes maps are.
- id: changelog-ls
  name: check changelogs
  description: Reports the faults in changelogs.
  entry: server/distribution/pre-commit.sh check --only-changelogs
  language: script
  types_or: [markdown, yaml]
  files: (^|/)release-notes/maps/|(?<!\.yaml)(?<!\.yml)$
  exclude: (^|/)(node_modules|vendor|third_party)/
  require_serial: true

- id: changelog-ls-fix
  name: fix changelogs
  description: Applies the safe fixes to changelogs.
  entry: server/distribution/pre-commit.sh fix --only-changelogs
  language: script
  types_or: [markdown, yaml]
  files: (^|/)release-notes/maps/|(?<!\.yaml)(?<!\.yml)$
  exclude: (^|/)(node_modules|vendor|third_party)/
  require_serial: true
