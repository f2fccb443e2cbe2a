#!/usr/bin/env bash
# Shows how an engine's time for one node grows with the tree: `total` on each shape, against the same shape with its
# outermost list of children repeated ten times. The two sizes take turns, because a machine's speed can drift by
# more than the growth. The first round checks the frames against Chromium.
#
# Usage: Tests/Benchmarks/growth.sh [ENGINE [ROUNDS [SHAPE...]]]      (flex, 7 and all shapes by default)
#
#   LAYOUTBENCH  the executable, if not .build/release/layoutbench
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=Plugins/need.sh
source "$root/Plugins/need.sh"
layoutbench=${LAYOUTBENCH:-$root/.build/release/layoutbench}
engine=${1:-flex}
rounds=${2:-7}
shapes=("${@:3}")

fail() { echo "growth: $*" >&2; exit 1; }
[[ $rounds =~ ^[1-9][0-9]*$ ]] || fail "the number of rounds must be 1 or more, not '$rounds'."
[ -x "$layoutbench" ] || fail "there is no $layoutbench. Run: ./bench.sh --version"
need jq command -v jq
need chromium command -v chromium
[ ${#shapes[@]} -gt 0 ] || mapfile -t shapes < <("$layoutbench" list | awk -v RS= '/^Shapes/' | awk 'NR > 1 { print $1 }')

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Times both sizes, and leaves the results in results.json.
run() {
  "$layoutbench" run --engine "$engine" --scene "$work/small.json" --scene "$work/large.json" --threads 1 --phase total \
    --budget 0.5 --allow-mismatch --output "$work/results.json" "$@" >"$work/log" 2>&1 || fail "$(cat "$work/log")"
}

for shape in "${shapes[@]}"; do
  "$layoutbench" scene "$shape" >"$work/small.json"
  jq --compact-output '
    def tenfold: if (.children | length) == 1 then .children[0] |= tenfold else .repeat = 10 end;
    .name += "_tenfold" | .cells[0] |= tenfold' "$work/small.json" >"$work/large.json"
  run --referee chromium
  frames=$(jq --raw-output '[.scenes[].cases[0].status] | join(" and ")' "$work/results.json")
  for ((round = 1; round <= rounds; round++)); do
    run
    "$layoutbench" report "$work/results.json" --format csv |
      awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        $at["phase"] == "total" { each[++n] = $at["median_ns"] / $at["nodes"] }
        END { if (n == 2) print each[2] / each[1] }'
  done | sort -n | awk -v shape="$shape" -v frames="$frames" '{ ratio[NR] = $1 }
    END { printf "%-34s", shape
      if (NR) printf " %.2f (%.2f to %.2f),", ratio[int((NR + 1) / 2)], ratio[1], ratio[NR]
      print " frames " frames }'
done
