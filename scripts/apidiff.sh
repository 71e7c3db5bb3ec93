#!/bin/sh
# Fails if the public API would break a program written against a commit: apidiff.sh BASE
set -eu

base=$(git rev-parse --verify --quiet "${1:-}^{commit}") || {
	echo "Name the commit to compare with: make apidiff BASE=<commit>" >&2
	exit 2
}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
module=$(go list -m)
export GOFLAGS="-tags=${TAGS:-} -trimpath"

go build -modfile=tools/go.mod -o "$work/apidiff" golang.org/x/exp/cmd/apidiff
mkdir "$work/base"
git archive "$base" | tar -x -C "$work/base"
(cd "$work/base" && "$work/apidiff" -m -w "$work/base.api" "$module")
"$work/apidiff" -m -incompatible "$work/base.api" "$module" >"$work/breaks" 2>"$work/log" || {
	cat "$work/log" >&2
	exit 2
}
if [ -s "$work/breaks" ]; then
	echo "These changes break programs written against $1:" >&2
	cat "$work/breaks" >&2
	exit 1
fi
echo "The API is compatible with $1."
