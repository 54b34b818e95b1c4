#!/usr/bin/env bash
# Runs the checks beside it, in the folder that scripts/test-package has prepared.
set -euo pipefail

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect PATTERN COMMAND...: it succeeds, and all of its output matches.
expect() {
    local pattern=$1 output
    shift
    output=$("$@") || fail "$* ended with $?"
    # shellcheck disable=SC2053
    [[ $output == $pattern ]] || fail "$* printed \"$output\", not \"$pattern\""
}

# refuses STATUS PATTERN COMMAND...
refuses() {
    local wanted=$1 pattern=$2 output status=0
    shift 2
    output=$("$@" 2>&1) || status=$?
    # shellcheck disable=SC2053
    [[ $status == "$wanted" && $output == $pattern ]] || fail "$* gave $status and \"$output\""
}

# Shows the output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# The examples that a project has built, in a folder.
try_solving_examples() {
    expect "B' L' D2 F U' R'" "$1/solve"
    expect "B' L' D2 F U' R'" "$1/solve_c"
    refuses 1 "bad_notation: *" "$1/solve" "R Q"
    refuses 1 "bad_notation: *" "$1/solve_c" "R Q"
}

try_scanning_example() {
    rm -f net.svg
    cubist render "R U" -o net.png >/dev/null
    expect "$(cubist apply "R U" | tr URFDLB WRGYOB)" "$1/scan" net.png net.svg
    expect "*<svg*</svg>" cat net.svg
}

for package in packages/*.deb; do
    dpkg-deb --extract "$package" root
done
export usr=$PWD/root/usr
export PATH=$usr/bin:$PATH CUBIST_CACHE=$PWD/cache XDG_CONFIG_HOME=$PWD/config
export XDG_DATA_HOME=$PWD/data

(($# > 0)) || set -- contents programs old-processor manual libraries fetch-content
for check in "$@"; do
    started=$SECONDS
    # shellcheck disable=SC1090
    (source "package/$check.sh")
    echo "$check: passed in $((SECONDS - started)) s"
done
