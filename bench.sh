#!/usr/bin/env bash
# Sets up what is missing, builds in release, and compares the layout engines.
#
#   ./bench.sh [OPTIONS]      compare, with the options of `run`, and write Reports/latest
#   ./bench.sh COMMAND ...    any command of layoutbench; `./bench.sh help` lists them
#   ./bench.sh test [--all]   run the tests; --all adds the slow ones
#   ./bench.sh peers          build the Yoga, Kiwi and Pango plugins
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=Plugins/packages.sh
source "$root/Plugins/packages.sh"

command -v swift >/dev/null || {
  echo "error: Swift 6.3 or later is needed: see https://www.swift.org/install" >&2
  exit 1
}
command -v pkg-config >/dev/null || install_packages pkg-config
pkg-config --exists jemalloc || install_packages libjemalloc-dev

case "${1:-}" in
  peers)
    exec "$root/Plugins/build-peers.sh" "${@:2}"
    ;;
  test)
    shift
    if [[ "${1:-}" == --all ]]; then
      shift
      command -v chromium >/dev/null || install_packages chromium
      command -v rsvg-convert >/dev/null || install_packages librsvg2-bin
      command -v valgrind >/dev/null || install_packages valgrind
      "$root/Plugins/build-peers.sh"
      export LAYOUTBENCH_SLOW_TESTS=1
    fi
    exec swift test --package-path "$root" "$@"
    ;;
  --version) ;;
  "" | -*)
    peers=()
    for library in "$root"/.build/peers/{yoga,kiwi}.so; do
      [[ ! -f "$library" ]] || peers+=(--plugin "$library")
    done
    latest=$root/Reports/latest
    set -- run --output "$latest/results.json" --page "$latest/index.html" "${peers[@]}" "$@"
    ;;
esac

swift build --package-path "$root" -c release --product layoutbench >&2
exec "$root/.build/release/layoutbench" "$@"
