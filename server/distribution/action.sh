#!/usr/bin/env bash
# The step of action.yml. Inputs arrive in the environment, so none is ever read as code.
set -euo pipefail

fail() {
  echo "changelog-ls: $1" >&2
  exit 2
}

# GitHub's runners have several JDKs, and the default one may be too old. The choice holds only
# for this step, so the job's own Java stays as it is.
choose_jdk() {
  local name home version
  for name in JAVA_HOME ${!JAVA_HOME_*}; do
    home=${!name:-}
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release" 2>/dev/null) || continue
    if ((${version:-0} >= 17)) && [ -x "$home/bin/javac" ]; then
      export JAVA_HOME=$home
      return
    fi
  done
}

is_shallow() {
  [ "$(git rev-parse --is-shallow-repository)" = true ]
}

fetch() {
  git fetch --quiet --no-tags --no-recurse-submodules "$@" >&2 ||
    fail "the base of the change could not be fetched. Give actions/checkout \`fetch-depth: 0\`."
}

# Other events have no labels to opt out with, and their changes were checked as pull requests.
requires_entry() {
  [ "${INPUT_REQUIRE_ENTRY:-}" = true ] && [ -n "${PULL_REQUEST_HEAD:-}" ] &&
    [ "${HAS_SKIP_LABEL:-}" != true ]
}

# Sets `since` to the commit that the change starts from, and fetches what the checkout lacks of it.
prepare_base() {
  since=$INPUT_SINCE
  local parents

  if [ "$since" = "${PULL_REQUEST_BASE:-}" ]; then
    # A shallow clone hides a commit's parents from every command but this one.
    read -ra parents <<<"$(git cat-file commit HEAD | sed -n '/^$/,$d; s/^parent //p' | tr '\n' ' ')"
    if [ "${parents[1]:-}" = "$PULL_REQUEST_HEAD" ]; then
      # This is GitHub's trial merge. The base in the event can be older than the one that was merged.
      since=${parents[0]}
    elif is_shallow; then
      # This is the branch itself. Only history can tell where it left its base.
      fetch --unshallow origin "$since" "$(git rev-parse HEAD)"
    fi
  fi

  # A commit message may opt out, and only history can tell which commits are the change's own.
  if requires_entry && is_shallow; then
    fetch --unshallow origin "$(git rev-parse HEAD)"
  fi

  if [[ $since =~ ^[0-9a-f]{40,64}$ ]] && ! git cat-file -e "$since" 2>/dev/null; then
    # A depth would cut short a clone that has its whole history.
    if is_shallow; then fetch --depth=1 origin "$since"; else fetch origin "$since"; fi
  fi

  # changelog-ls never fetches. In a sparse or blobless checkout, a diff brings the earlier texts.
  # If it fails, the check says what is wrong.
  local start
  if start=$(git merge-base -- "$since" HEAD 2>/dev/null || git rev-parse --quiet --verify --end-of-options "$since"); then
    git diff --shortstat --no-ext-diff --no-textconv "$start" HEAD -- >/dev/null || true
  fi
}

arguments=(check "--format=$INPUT_FORMAT" "--fail-on=$INPUT_FAIL_ON")

if [ -n "$INPUT_SINCE" ]; then
  git rev-parse --git-dir >/dev/null || fail "this step needs actions/checkout before it."
  prepare_base
  arguments+=("--since=$since")
fi

if requires_entry; then
  arguments+=(--require-entry)
fi

arguments+=(--)
while read -r path; do
  if [ -n "$path" ]; then
    arguments+=("$path")
  fi
done <<<"$INPUT_PATHS"

choose_jdk
if [ -n "$INPUT_OUTPUT" ]; then
  exec >"$INPUT_OUTPUT"
fi
# A Windows runner gives this path with backslashes.
exec sh "$(cd "$GITHUB_ACTION_PATH" && pwd)/changelog-ls" "${arguments[@]}"
