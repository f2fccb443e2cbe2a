#!/usr/bin/env bash
# Shows how `flex` grows on the kinds of grid that tempt an engine into quadratic time: `total` at 20,000 items
# against 2,000, in one run. The frames are not checked here; the libraries' tests hold each kind at a smaller size.
#
# Usage: Tests/Benchmarks/grid-growth.sh [KIND...]      (all kinds by default)
#
#   LAYOUTBENCH  the executable, if not .build/release/layoutbench
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=Plugins/need.sh
source "$root/Plugins/need.sh"
layoutbench=${LAYOUTBENCH:-$root/.build/release/layoutbench}

fail() { echo "grid-growth: $*" >&2; exit 1; }
[ -x "$layoutbench" ] || fail "there is no $layoutbench. Run: ./bench.sh --version"
need jq command -v jq
[ $# -gt 0 ] || set -- densevar dense2 spanall spanvar names areas

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for kind; do
  for count in 2000 20000; do
    jq --null-input --compact-output --arg kind "$kind" --argjson count $count \
      --from-file "$root/Tests/Benchmarks/grids.jq" >"$work/$kind-$count.json"
  done
  "$layoutbench" run --engine flex --scene "$work/$kind-2000.json" --scene "$work/$kind-20000.json" --threads 1 \
    --phase total --budget 1 --allow-mismatch --output "$work/results.json" >"$work/log" 2>&1 || fail "$(cat "$work/log")"
  "$layoutbench" report "$work/results.json" --format csv |
    awk -F, -v kind="$kind" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
      $at["phase"] == "total" { time[++n] = $at["median_ns"] }
      END { printf "%-9s %8.2f ms, %8.2f ms, %5.1f times\n", kind, time[1] / 1e6, time[2] / 1e6, time[2] / time[1] }'
done
