#!/usr/bin/env bash
# Checks that a busy host does not change a ranked ratio, and that an idle one is never called busy. Run it on an idle
# machine. It prints a line for each round, and fails if any round does.
#
# Usage: Tests/Benchmarks/busy-host.sh busy [ROUNDS]   Yoga ÷ flex on social beside four spinning processes must be
#                                                      within 25% of the idle figure, or be unranked as busy
#        Tests/Benchmarks/busy-host.sh idle [ROUNDS]   no case of a default run may be unranked as busy
#
#   LAYOUTBENCH  the executable, with its peers built (default: .build/release/layoutbench)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

layoutbench=${LAYOUTBENCH:-.build/release/layoutbench}
rounds=${2:-10}
work=$(mktemp -d)
spinners=()
trap '[[ ${#spinners[@]} == 0 ]] || kill "${spinners[@]}"; rm -rf "$work"' EXIT

measure() { "$layoutbench" run "$@" --output "$work/run.json" >/dev/null 2>"$work/log" || { cat "$work/log" >&2 && exit 1; }; }
busy_cases() { grep -o '"unrankedReason":"the host was busy' "$work/run.json" | wc -l || true; }

# Prints Yoga's time for total divided by flex's, or "busy".
ratio() {
  measure --scene social --engine flex,yoga --threads 1
  [[ $(busy_cases) == 0 ]] || { echo busy && return; }
  "$layoutbench" report "$work/run.json" --format csv |
    awk -F, '$3 == "total" { time[$2] = $7 } END { printf "%.2f\n", time["yoga"] / time["flex"] }'
}

failures=0
case ${1:-} in
  busy)
    idle=$(ratio)
    echo "idle: $idle"
    [[ $idle != busy ]] || exit 1
    for _ in 1 2 3 4; do
      while :; do :; done &
      spinners+=($!)
    done
    for round in $(seq "$rounds"); do
      figure=$(ratio)
      verdict=$(awk -v figure="$figure" -v idle="$idle" \
        'BEGIN { print (figure == "busy" || (figure >= 0.75 * idle && figure <= 1.25 * idle) ? "passed" : "FAILED") }')
      echo "round $round: $figure, $verdict"
      [[ $verdict == passed ]] || failures=$((failures + 1))
    done
    ;;
  idle)
    for round in $(seq "$rounds"); do
      start=$SECONDS
      measure --text fixed,pango
      echo "round $round: $(busy_cases) cases unranked as busy, in $((SECONDS - start)) s"
      [[ $(busy_cases) == 0 ]] || failures=$((failures + 1))
    done
    ;;
  *) echo "usage: $0 busy|idle [ROUNDS]" >&2 && exit 1 ;;
esac
echo "$failures of $rounds rounds failed"
[[ $failures == 0 ]]
