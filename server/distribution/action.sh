#!/usr/bin/env bash
# The step of action.yml. Inputs arrive in the environment, so none is ever read as code.
set -euo pipefail

arguments=(check "--format=$INPUT_FORMAT" "--fail-on=$INPUT_FAIL_ON")

if [ -n "$INPUT_SINCE" ]; then
  # The default checkout holds one commit, so a base given by its hash has to be fetched.
  if [[ $INPUT_SINCE =~ ^[0-9a-f]{40,64}$ ]] && ! git cat-file -e "$INPUT_SINCE" 2>/dev/null; then
    git fetch --quiet --no-tags --depth=1 origin "$INPUT_SINCE"
  fi
  arguments+=("--since=$INPUT_SINCE")
fi

arguments+=(--)
while read -r path; do
  if [ -n "$path" ]; then
    arguments+=("$path")
  fi
done <<<"$INPUT_PATHS"

if [ -n "$INPUT_OUTPUT" ]; then
  exec >"$INPUT_OUTPUT"
fi
exec sh "$GITHUB_ACTION_PATH/changelog-ls" "${arguments[@]}"
