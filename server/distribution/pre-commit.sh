#!/usr/bin/env sh
# The entry of the pre-commit hooks. On Windows, pre-commit cannot find /bin/sh, but it looks the
# name after `env` up on the PATH, where Git for Windows has one. It gives $0 with backslashes there.
here=$(dirname "$(printf '%s' "$0" | tr '\134' /)")
root=$(CDPATH='' cd "$here/../.." && pwd) || exit 2
exec sh "$root/changelog-ls" "$@"
