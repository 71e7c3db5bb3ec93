#!/bin/sh
# Packs the last commit's source with its programs, built for this machine.
# They use the pure-Go physics, so that they need no Chipmunk to run.
set -eu

name="peteca-$(git describe --tags --always)-$(go env GOOS)-$(go env GOARCH)"
rm -rf "dist/$name"
mkdir -p dist
git archive --prefix="$name/" HEAD | tar -x -C dist
(cd "dist/$name" && go build -trimpath -buildvcs=false -ldflags='-s -w' -o bin/ ./cmd/...)
tar -czf "dist/$name.tar.gz" -C dist "$name"
rm -rf "dist/$name"
echo "dist/$name.tar.gz"
