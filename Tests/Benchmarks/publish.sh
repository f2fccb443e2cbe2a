#!/usr/bin/env bash
# Makes everything in Reports again, and then the figures and pictures of the manual from that. Commit first, since
# results name their commit, and leave the machine idle.
#
# Usage: Tests/Benchmarks/publish.sh [STEP...]   feeds, cold, shapes, pages, captures, traces, cell, examples, baseline
#                                                and markers; all by default
#        Tests/Benchmarks/publish.sh --check     measures and writes nothing, and fails if a marked region is stale
#
#   LAYOUTBENCH  the executable, beside BenchFeed; without it, the script builds both and the peers
#   CAPTURES     a folder of the captures that Yoga publishes; without it, their results stay as they are
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# shellcheck source=Plugins/need.sh
source Plugins/need.sh

fail() { echo "publish: $*" >&2; exit 1; }
steps=("$@")
[[ $# -gt 0 ]] || steps=(feeds cold shapes pages captures traces cell examples baseline markers)
for step in "${steps[@]}"; do
  [[ $step =~ ^(feeds|cold|shapes|pages|captures|traces|cell|examples|baseline|markers)$ || $* == --check ]] ||
    fail "unknown step '$step'."
done

if [[ -z ${LAYOUTBENCH:-} ]]; then
  [[ $* == --check || $* == markers ]] || ./bench.sh peers
  ./bench.sh --version
  [[ " ${steps[*]} " != *" cell "* ]] || swift build "${swift_build_options[@]}" -c release --product BenchFeed
fi
layoutbench=$(readlink -f "${LAYOUTBENCH:-.build/release/layoutbench}")

feed=$(dirname "$layoutbench")/BenchFeed

# New files wait here, or each would mark the commit of the next as changed.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
new=$work/Reports
mkdir -p "$new/suites" "$new/traces"

brief=(--threads 1 --phase total)
flexbox=(--engine "flex,yoga,taffy" "${brief[@]}" --allow-mismatch)

feeds() { "$layoutbench" run --text fixed,pango --output "$new/results.json"; }

cold() { "$layoutbench" run "${flexbox[@]}" --text fixed,pango --cold --budget 20 --output "$new/suites/feeds-cold.json"; }

# keep_as_suite NAME FILE: names the suite of the file's scenes, and drops their drawings. Those of pages and captures
# belong to others, and those of large trees are most of the file.
keep_as_suite() {
  jq -c --arg suite "$1" '.scenes[] |= (.suite = $suite | .drawings = []
    | (.cases[] | select(.mismatch).mismatch) |= (.drawing.boxes = [] | .actualFrames = []))' "$2" >"$work/kept.json"
  mv "$work/kept.json" "$2"
}

# warm_and_cold NAME SECONDS OPTIONS...: writes NAME.json and NAME-cold.json, whose scenes are the suite NAME.
warm_and_cold() {
  "$layoutbench" run "${flexbox[@]}" --budget "$2" "${@:3}" --output "$new/suites/$1.json"
  "$layoutbench" run "${flexbox[@]}" --budget "$2" "${@:3}" --cold --output "$new/suites/$1-cold.json"
  keep_as_suite "$1" "$new/suites/$1.json"
  keep_as_suite "$1" "$new/suites/$1-cold.json"
}

shapes() { warm_and_cold shapes 17 --suite shapes; }

# Pages of four makers, from Debian's documentation packages.
pages() {
  local name package path scenes=()
  while read -r name package path; do
    need "$package" test -f "/usr/share/doc/$path" </dev/null
    "$layoutbench" scene "/usr/share/doc/$path" --width 390 --output "$work/$name.json" </dev/null
    jq -c --arg name "$name" '.name = $name' "$work/$name.json" >"$work/named.json"
    mv "$work/named.json" "$work/$name.json"
    scenes+=(--scene "$work/$name.json")
  done <<'PAGES'
git-commit git-doc git-doc/git-commit.html
debian-faq debian-faq debian/FAQ/basic-defs.en.html
requests python-requests-doc python-requests-doc/html/user/quickstart.html
libtasn1 libtasn1-doc libtasn1-doc/reference/libtasn1-libtasn1.html
PAGES
  warm_and_cold pages 4 "${scenes[@]}"
}

captures() {
  local name scenes=()
  [[ -n ${CAPTURES:-} ]] || { echo "publish: CAPTURES is not set, so their results stay." >&2 && return; }
  for name in chat-mac feed-android profile-ios; do scenes+=(--scene "$CAPTURES/$name.json"); done
  warm_and_cold captures 3 "${scenes[@]}"
}

# The generated screens, and two small pages that are recorded.
traces() {
  local app scenes=() replay=(run --engine "flex,yoga,taffy" --phase replay)
  "$layoutbench" "${replay[@]}" --suite interaction --output "$new/traces/interaction.json"
  keep_as_suite interaction "$new/traces/interaction.json"
  for app in todo sortable; do
    "$layoutbench" record "Tests/Cases/Pages/$app.html" --actions "Tests/Cases/Pages/$app.actions.js" --output "$work/$app.json"
    scenes+=(--scene "$work/$app.json")
  done
  "$layoutbench" "${replay[@]}" "${scenes[@]}" --budget 4 --output "$new/traces/recorded.json"
  keep_as_suite recorded "$new/traces/recorded.json"
}

# The example feed cell in each library, as an app writes it.
cell() (
  cd Tests/Benchmarks/BenchFeed
  "$feed" run "${brief[@]}" --budget 5 --output "$new/cell.json"
)

# Runs the lines of docs/debugging.md from the first that matches $1 to the next that ends in `make`.
plant() {
  cp good.c engine.c
  bash -ec "$(awk -v first="$1" '$0 ~ first { on = 1 } on { print } on && /&& make$/ { exit }' "$tutorial")"
  ! cmp -s good.c engine.c || fail "the commands at '$1' in $tutorial no longer change the engine."
}

# The runs behind the pictures that the published results cannot give. Those of faults use the engine that `init`
# writes, with the faults that the manual plants in it.
examples() (
  local out=$new/examples tutorial=$PWD/docs/debugging.md number
  local mine=(--plugin mine.so --scene nested)
  mkdir -p "$out/history"
  "$layoutbench" run "${brief[@]}" --engine manual,flow,flex --scene social --cells 30,300,3000 --budget 1.5 \
    --output "$out/cells.json"
  "$layoutbench" run "${brief[@]}" --engine manual,flow,flex --scene nested --depth 10,40,160 --budget 1.5 \
    --output "$out/depth.json"

  "$layoutbench" check --engine flex,yoga,taffy --format json --output "$out/scores.json" || [[ $? == 3 ]]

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

need jq command -v jq
for step in "${steps[@]}"; do
  echo "publish: $step, at $SECONDS s" >&2
  [[ $step == markers ]] || "$step"
done
cp -r "$new/." Reports
if [[ " ${steps[*]} " == *" markers "* ]]; then
  # An update never deletes a chart, so one whose marker is gone would stay.
  rm -rf Reports/charts
  report
fi
echo "publish: done in $SECONDS s" >&2
