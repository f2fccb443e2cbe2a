#!/usr/bin/env bash
# Sets up what is missing, builds in release, and compares the layout engines.
#
#   ./bench.sh [OPTIONS]      compare with fixed and real text, with the options of `run`, and write Reports/latest
#   ./bench.sh COMMAND ...    any command of layoutbench; `./bench.sh help` lists them
#   ./bench.sh test [--all]   run the tests; --all adds the slow ones
#   ./bench.sh peers          build the Yoga, Taffy, Kiwi and Pango plugins
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=Plugins/need.sh
source "$root/Plugins/need.sh"

need_toolchain
# With this check, the build refuses an import that Package.swift does not declare.
swift_options=("${swift_build_options[@]}" --package-path "$root" --explicit-target-dependency-import-check error)

# Not if the options choose the text, or scenes whose frames only a browser can check, which knows fixed text alone.
wants_real_text() {
  local word previous=""
  for word; do
    case $word in
      --text* | --referee* | --frames* | --suite* | --help | -h) return 1 ;;
    esac
    [[ "$previous=$word" != --scene=*[./]* && $word != --scene=*[./]* ]] || return 1
    previous=$word
  done
}

case "${1:-}" in
  peers)
    exec "$root/Plugins/build-peers.sh" "${@:2}"
    ;;
  test)
    shift
    if [[ "${1:-}" == --all ]]; then
      shift
      need chromium command -v chromium
      need librsvg2-bin command -v rsvg-convert
      need cmark command -v cmark
      need valgrind command -v valgrind
      need cargo command -v cargo
      # Tests need no server but those of the system's packages.
      export PEERS_FROM=${PEERS_FROM:-pip,debian}
      "$root/Plugins/build-peers.sh"
      export LAYOUTBENCH_SLOW_TESTS=1
    fi
    exec swift test "${swift_options[@]}" "$@"
    ;;
  --version) ;;
  "" | -*)
    latest=$root/Reports/latest
    if wants_real_text "$@"; then
      if PANGO_FONTS=few "$root/Plugins/build-peers.sh" pango; then
        set -- --text fixed,pango "$@"
      else
        echo "bench: Pango could not be set up, so only cached text sizes are timed. Real text often takes most of" \
          "an app's layout time, and brings the engines far closer together." >&2
      fi
    fi
    set -- run --output "$latest/results.json" --page "$latest/index.html" "$@"
    ;;
esac

swift build "${swift_options[@]}" -c release --product layoutbench >&2
exec "$root/.build/release/layoutbench" "$@"
