#!/usr/bin/env bash
# Shows what the harness and the plugin interface cost: a peer's `total` as layoutbench reports it, against the
# same trees in a plain C++ or Rust loop. The two take turns, and must give the same frames.
#
# Usage: Tests/Benchmarks/side-by-side.sh [SCENE [ROUNDS]]      (social and 9 by default)
#
#   PEER         yoga (the default) or taffy
#   LAYOUTBENCH  the executable, if not .build/release/layoutbench
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
layoutbench=${LAYOUTBENCH:-$root/.build/release/layoutbench}
peers=${PEERS_DIR:-$root/.build/peers}
selection=(--scene "${1:-social}" --width 390)
rounds=${2:-9}
peer=${PEER:-yoga}

fail() { echo "side-by-side: $*" >&2; exit 1; }
[[ $rounds =~ ^[1-9][0-9]*$ ]] || fail "the number of rounds must be 1 or more, not '$rounds'."
[ -x "$layoutbench" ] || fail "there is no $layoutbench. Run: ./bench.sh --version"
[[ $peer =~ ^(yoga|taffy)$ ]] || fail "PEER is '$peer'. Use yoga or taffy."
"$root/Plugins/build-peers.sh" "$peer" "$peer-loop"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LOOP_OUTPUT=$work/loop
engine=(--plugin "$peers/$peer.so" --engine "$peer" "${selection[@]}")
"$layoutbench" frames "${engine[@]}" >"$work/frames"

for ((round = 1; round <= rounds; round++)); do
  "$layoutbench" frames --plugin "$peers/loop/$peer-loop.so" --engine "$peer-loop" "${selection[@]}" |
    cmp -s - "$work/frames" || fail "the loop's frames are not those of the $peer engine."
  "$layoutbench" run "${engine[@]}" --threads 1 --phase total --budget 0.5 --allow-mismatch \
    --output "$work/results.json" >"$work/log" 2>&1 || fail "$(cat "$work/log")"
  harness=$("$layoutbench" report "$work/results.json" --format csv |
    awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } $at["phase"] == "total" { print $at["median_ns"] }')
  awk -v harness="$harness" '{ printf "harness %.0f ns, loop %.0f ns, ratio %.3f\n", harness, $1, harness / $1 }' \
    "$work/loop" | tee -a "$work/rounds"
done
awk '{ print $NF }' "$work/rounds" | sort -n |
  awk '{ ratio[NR] = $1 } END { print "median ratio", ratio[int((NR + 1) / 2)], "from", ratio[1], "to", ratio[NR] }'
