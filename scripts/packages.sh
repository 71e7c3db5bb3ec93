#!/bin/sh
# Installs the system packages that are missing: packages.sh run|build|test|cross
# Each set includes the one before it.
set -eu

packages="gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxrandr-dev
	libxinerama-dev libxi-dev libxxf86vm-dev libasound2-dev"
[ "$1" = run ] || packages="$packages libchipmunk-dev"
[ "$1" = run ] || [ "$1" = build ] || packages="$packages xvfb xauth xdotool libgl1-mesa-dri chromium vorbis-tools"
[ "$1" != cross ] || packages="$packages gcc-mingw-w64-x86-64 qemu-user nodejs wine wine64 firefox-esr"

if ! command -v apt-get >/dev/null; then
	header=chipmunk/chipmunk.h
	[ "$1" != run ] && [ -n "${TAGS:-}" ] || header=stdio.h
	echo "#include <$header>" | cc -E - >/dev/null 2>&1 && exit 0
	cat >&2 <<-EOF
		Peteca needs a C compiler, the OpenGL, window and sound headers. Its tests also need Chipmunk2D 7.
		  Fedora: sudo dnf install gcc mesa-libGL-devel libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel alsa-lib-devel chipmunk-devel
		  macOS:  xcode-select --install
		Where Chipmunk is not packaged, "make test TAGS=" tests the pure-Go physics alone.
	EOF
	exit 1
fi

missing=""
for package in $packages; do
	dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing$missing"
sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
