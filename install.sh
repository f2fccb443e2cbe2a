#!/usr/bin/env bash
# Builds layoutbench with the Swift runtime linked in, so that it needs neither Swift nor this checkout.
#
#   ./install.sh [--peers] [PREFIX]               install PREFIX/bin/layoutbench (default: ~/.local)
#   ./install.sh --archive [--peers] [DIRECTORY]  write layoutbench-VERSION-SYSTEM.tar.gz there (default: .build)
#
# --peers also builds the Yoga, Taffy and Kiwi plugins, and puts them in lib/layoutbench, where layoutbench finds them.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=Plugins/need.sh
source "$root/Plugins/need.sh"

usage() { sed -n '2,/^set /s/^# \?//p' "${BASH_SOURCE[0]}"; }
wants_archive=false wants_peers=false place=
for argument; do
  case $argument in
    -h | --help) usage && exit ;;
    --archive) wants_archive=true ;;
    --peers) wants_peers=true ;;
    *)
      if [ -n "$place" ] || [[ $argument == -* ]]; then
        usage >&2
        exit 1
      fi
      place=$argument
      ;;
  esac
done
if $wants_archive; then destination=${place:-$root/.build}; else destination=${place:-$HOME/.local}/bin; fi
# This is checked before the build, which takes minutes.
if ! mkdir -p "$destination" || [ ! -w "$destination" ]; then
  echo "error: cannot write to $destination. Name another place." >&2
  exit 1
fi
destination=$(realpath "$destination")

peers=${PEERS_DIR:-$root/.build/peers}

# install_peers PREFIX: copies the peers that were built, with their licences.
install_peers() {
  install -D -t "$1/lib/layoutbench" "$peers"/{yoga,taffy,kiwi}.so
  mkdir -p "$1/share/doc/layoutbench"
  cp -R "$peers/licences" "$1/share/doc/layoutbench"
}

need_toolchain
if $wants_peers; then "$root/Plugins/build-peers.sh" yoga taffy kiwi; fi
# This build has a directory of its own. In a shared one, it and the ordinary build would keep replacing each other.
swift build "${swift_build_options[@]}" --package-path "$root" --scratch-path "$root/.build/static" -c release \
  --static-swift-stdlib --product layoutbench >&2
executable=$root/.build/static/release/layoutbench

if ! $wants_archive; then
  install "$executable" "$destination"
  if $wants_peers; then install_peers "${place:-$HOME/.local}"; fi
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
if $wants_peers; then install_peers "$work/$name"; fi
tar -czf "$destination/$name.tar.gz" --owner=0 --group=0 -C "$work" "$name"
echo "$destination/$name.tar.gz"
