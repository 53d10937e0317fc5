name: changelog-ls
description: Checks changelogs, and shows their faults on the pull request.

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: .
  since:
    description: >-
      Report only what is new since this git ref; empty reports everything.
      On a pull request or in a merge queue, the default is the base.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  fail-on:
    description: "The least severity that fails the step: error, warning, information, hint or never."
    default: warning
  require-entry:
    description: If true, a pull request fails unless it adds a changelog entry or opts out.
    default: "false"
  skip-label:
    description: The label that excuses a pull request from require-entry.
    default: skip changelog
  format:
    description: github, text, json, gitlab or sarif.
    default: github
  output:
    description: A file for the report, in place of the log.
    default: ""

runs:
  using: composite
  steps:
    - shell: bash
      env:
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_REQUIRE_ENTRY: ${{ inputs.require-entry }}
        HAS_SKIP_LABEL: ${{ contains(github.event.pull_request.labels.*.name, inputs.skip-label) }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: bash "$GITHUB_ACTION_PATH/server/distribution/action.sh"
