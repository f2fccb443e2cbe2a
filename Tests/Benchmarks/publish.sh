#!/usr/bin/env bash
# Makes everything in Reports again, and then the figures and pictures of the manual from that. Commit first, since
# results name their commit, and leave the machine idle.
#
# Usage: Tests/Benchmarks/publish.sh [STEP...]   results, examples, baseline and markers; all by default
#        Tests/Benchmarks/publish.sh --check     measures and writes nothing, and fails if a marked region is stale
#
#   LAYOUTBENCH  the executable; without it, the script builds the release and the peers
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

fail() { echo "publish: $*" >&2; exit 1; }
steps=("$@")
[[ $# -gt 0 ]] || steps=(results examples baseline markers)
for step in "${steps[@]}"; do
  [[ $step =~ ^(results|examples|baseline|markers)$ || $* == --check ]] || fail "unknown step '$step'."
done

if [[ -z ${LAYOUTBENCH:-} ]]; then
  [[ $* == --check || $* == markers ]] || ./bench.sh peers
  ./bench.sh --version
fi
layoutbench=$(readlink -f "${LAYOUTBENCH:-.build/release/layoutbench}")

# New files wait here, or each would mark the commit of the next as changed.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
new=$work/Reports
mkdir "$new"

results() {
  export PEERS_DIR=${PEERS_DIR:-.build/peers}
  "$layoutbench" run --output "$new/results.json"
  "$layoutbench" run --suite shapes --engine flex,yoga,taffy --threads 1 --phase total --referee chromium \
    --allow-mismatch --budget 17 --output "$new/shapes.json"
  "$layoutbench" run --scene Tests/Cases/Pages/feed.html --engine flex,yoga,taffy --threads 1 \
    --referee chromium --budget 2 --output "$new/page.json"
}

# Runs the lines of docs/debugging.md from the first that matches $1 to the next that ends in `make`.
plant() {
  cp good.c engine.c
  bash -ec "$(awk -v first="$1" '$0 ~ first { on = 1 } on { print } on && /&& make$/ { exit }' "$tutorial")"
  ! cmp -s good.c engine.c || fail "the commands at '$1' in $tutorial no longer change the engine."
}

# The runs behind the pictures that the published results cannot give. Those of faults use the engine that `init`
# writes, with the faults that the manual plants in it.
examples() (
  local out=$new/examples tutorial=$PWD/docs/debugging.md brief=(--threads 1 --phase total) number
  local mine=(--plugin mine.so --scene nested)
  mkdir -p "$out/history"
  "$layoutbench" run "${brief[@]}" --engine manual,flow,flex --scene social --cells 30,300,3000 --budget 1.5 \
    --output "$out/cells.json"
  "$layoutbench" run "${brief[@]}" --engine manual,flow,flex --scene nested --depth 10,40,160 --budget 1.5 \
    --output "$out/depth.json"

  "$layoutbench" init "$work/engine" --c
  cd "$work/engine"
  make && cp mine.so good.so && cp engine.c good.c

  plant '^sed -i .s/inner'
  "$layoutbench" run "${brief[@]}" "${mine[@]}" --engine mine --cells 1 --depth 3 --budget 0.01 --allow-mismatch \
    --output "$out/mismatch.json"

  plant '^cat > depth.h'
  cp mine.so slow.so
  "$layoutbench" profile "${mine[@]}" --engine mine --cells 50 --seconds 1 --output "$out/profile.json"
  "$layoutbench" gate "${brief[@]}" "${mine[@]}" --base good.so --cells 5,20,50 --no-instructions --budget 3 \
    --save "$out" || [[ $? == 2 ]]

  # A history of six commits, of which the fourth brings the slow function.
  git init --quiet
  for number in 1 2 3 4 5 6; do
    git -c user.name=LayoutBench -c user.email= -c commit.gpgsign=false commit --quiet --allow-empty -m "$number"
    cp "$([[ $number -lt 4 ]] && echo good.so || echo slow.so)" mine.so
    "$layoutbench" run "${brief[@]}" "${mine[@]}" --engine mine --cells 50 --budget 0.3 --output "$out/history/$number.json"
  done
)

baseline() { "$layoutbench" baseline --no-instructions --output "$new/baseline.json"; }

report() {
  local document updates=()
  while read -r document; do
    updates+=(--update "$document")
  done < <(grep -rl --include='*.md' '^<!-- layoutbench:' README.md docs | sort)
  "$layoutbench" report Reports/results.json "${updates[@]}" "$@"
}

if [[ $* == --check ]]; then
  report --check
  exit
fi

for step in "${steps[@]}"; do
  [[ $step == markers ]] || "$step"
done
cp -r "$new/." Reports
if [[ " ${steps[*]} " == *" markers "* ]]; then
  # An update never deletes a chart, so one whose marker is gone would stay.
  rm -rf Reports/charts
  report
fi
echo "publish: done in $SECONDS s" >&2
