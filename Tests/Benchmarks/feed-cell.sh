#!/usr/bin/env bash
# Times the example feed cell in each library beside the same cell in Yoga, with a tree for each cell, and compares the
# resident memory of the trees. All frames are checked first.
#
# Usage: Tests/Benchmarks/feed-cell.sh
#
#   PEERS_DIR  where the peers are built, if not .build/peers
#   YOGA_DIR   a checkout of Yoga, if not the source that the peers' build fetches
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
peers=${PEERS_DIR:-$root/.build/peers}
source=$root/Tests/Benchmarks/YogaFeedCell/cell.cpp
library=$peers/loop/yoga-cell.so

fail() { echo "feed-cell: $*" >&2; exit 1; }
"$root/Plugins/build-peers.sh" yoga
folders=("$peers"/sources/yoga-[0-9]*/)
yoga=${YOGA_DIR:-${folders[-1]}}
[ -f "$yoga/yoga/YGNode.cpp" ] || fail "this needs Yoga's source. Set YOGA_DIR to a checkout."

if [ ! "$library" -nt "$source" ] || [ ! "$library" -nt "$peers/yoga.so" ]; then
  # The compiler and the flags that made the fastest Yoga plugin.
  mapfile -t compiler <"$peers/yoga.command"
  mapfile -t files < <(find "$yoga/yoga" -name '*.cpp' | sort)
  mkdir -p "$peers/loop"
  "${compiler[@]}" -std=c++20 -DNDEBUG -shared -fPIC -fvisibility=hidden -fno-semantic-interposition -Wl,-Bsymbolic \
    -isystem "$yoga" "$source" "${files[@]}" -o "$library"
fi
swift build --package-path "$root" -c release --product BenchCellTimes >&2
program=$root/.build/release/BenchCellTimes

"$program" "$library"
yoga_bytes=$("$program" "$library" yoga)
for name in yoga flex-calls flex; do
  "$program" "$library" "$name" |
    awk -v name="$name" -v yoga="$yoga_bytes" '{ printf "%-11s %6d bytes a cell, %.2f of Yoga\047s\n", name, $1, $1 / yoga }'
done
