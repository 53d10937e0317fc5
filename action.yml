name: changelog-ls
description: Checks changelogs and annotates their faults. Needs a JDK 17 or newer and Maven.

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: .
  since:
    description: >-
      Report only what is new since this git ref; empty reports everything.
      On a pull request, the default is its base.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: "The least severity that fails the step: error, warning, information, hint or never."
    default: warning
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
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: bash "$GITHUB_ACTION_PATH/server/distribution/action.sh"
