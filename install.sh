#!/usr/bin/env bash
# Builds layoutbench with the Swift runtime linked in, so that it needs neither Swift nor this checkout.
#
#   ./install.sh [PREFIX]               install PREFIX/bin/layoutbench (default: ~/.local)
#   ./install.sh --archive [DIRECTORY]  write layoutbench-VERSION-SYSTEM.tar.gz there (default: .build)
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=Plugins/need.sh
source "$root/Plugins/need.sh"

usage() { sed -n '2,/^set /s/^# \?//p' "${BASH_SOURCE[0]}"; }
wants_archive=false
case "${1:-}" in
  -h | --help) usage && exit ;;
  --archive) wants_archive=true && shift ;;
esac
if [ $# -gt 1 ] || [[ "${1:-}" == -* ]]; then
  usage >&2
  exit 1
fi
if $wants_archive; then destination=${1:-$root/.build}; else destination=${1:-$HOME/.local}/bin; fi
# Before the build, which takes minutes.
if ! mkdir -p "$destination" || [ ! -w "$destination" ]; then
  echo "error: cannot write to $destination. Name another place." >&2
  exit 1
fi
destination=$(realpath "$destination")

need_toolchain
# A build directory of its own, or this build and the ordinary one would undo each other.
swift build --package-path "$root" --scratch-path "$root/.build/static" -c release --static-swift-stdlib \
  --product layoutbench >&2
executable=$root/.build/static/release/layoutbench

if ! $wants_archive; then
  install "$executable" "$destination"
  echo "Installed $destination/layoutbench"
  [[ ":$PATH:" == *":$destination:"* ]] || printf 'Put it on the PATH with: export PATH=%q:%s\n' "$destination" "\$PATH"
  exit
fi

name=$("$executable" --version | tr ' ' -)-$(uname -sm | tr '[:upper:] ' '[:lower:]-')
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
install -D -t "$work/$name/bin" "$executable"
strip --strip-debug "$work/$name/bin/layoutbench"
install -D -m 644 -t "$work/$name/include" "$root/Sources/Engines/CLayoutPlugin/include/layoutbench_plugin.h"
install -D -m 644 -t "$work/$name/share/doc/layoutbench" "$root/LICENSE"
tar -czf "$destination/$name.tar.gz" --owner=0 --group=0 -C "$work" "$name"
echo "$destination/$name.tar.gz"
