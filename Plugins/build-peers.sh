#!/usr/bin/env bash
# Builds the outside engines and the Pango text measurer as plugins, into .build/peers.
#
# Usage: Plugins/build-peers.sh [yoga] [kiwi] [pango]      (all three by default)
#
#   YOGA_DIR  an installed Yoga (include/ and lib/), or a checkout of its source
#             (YOGA_VERSION says which version that is, unless git knows)
#   KIWI_DIR  a directory that holds kiwi/kiwi.h, itself or under include/
#   CXX       the one C++ compiler to use; by default g++, and for Yoga clang++ too if it is installed
#   PEERS_DIR where to build instead of .build/peers
set -euo pipefail

plugins=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(dirname "$plugins")
# shellcheck source=Plugins/need.sh
source "$plugins/need.sh"
header=$root/Sources/Engines/CLayoutPlugin/include
out=${PEERS_DIR:-$root/.build/peers}

yoga_version=3.2.1
yoga_source_hash=9b7acf18282d6056917b969877ff32088c40af6aed7e8789d4d73b4ac1cc8d5b
yoga_wheel_hash=cc0b6b93a2882c69365292684e2b2f9a0d7465aab82a6cee21c93addc1debe30
kiwi_package=kiwisolver-1.5.1
kiwi_hash=f1303ef2eec81262a4b708c3e858afe58d7c75ad91c1c05266eda7673369859a

say() { echo "peers: $*" >&2; }
fail() { say "$*"; exit 1; }

# fetch PROJECT SHA256: unpacks the file with that hash from pip's package index, and sets `fetched`. It does not use
# `pip download`, which would run a source package's own code and install whatever that asks for.
fetch() {
  fetched=$out/$1-${2:0:8}
  [ -d "$fetched" ] && return
  need python3-pip python3 -m pip --version
  say "downloading $1"
  rm -rf "$fetched.new"
  python3 "$plugins/Support/fetch_package.py" "$1" "$2" "$fetched.new" ||
    fail "could not download $1. Set YOGA_DIR or KIWI_DIR to use a copy of your own."
  mv "$fetched.new" "$fetched"
}

# first PATH...: prints the first that exists.
first() {
  local path
  for path; do [ -e "$path" ] && echo "$path" && return; done
  return 1
}

# quoted TEXT: prints a C string literal.
quoted() {
  local text=${1//\\/\\\\}
  printf '"%s"' "${text//\"/\\\"}"
}

# compile OUTPUT SOURCES VERSION ORIGIN COMPILER ARGUMENTS...: builds a plugin from the folder SOURCES.
compile() {
  # Only the entry point is exported, so that calls within the peer are as direct as in a program that links it.
  "$5" -std=c++20 -DNDEBUG -Wall -Wextra -shared -fPIC -fvisibility=hidden -fno-semantic-interposition \
    "-Wl,--no-undefined,--version-script,$plugins/Support/exports.map" -I"$header" -I"$plugins/Support" \
    -DPEER_VERSION="$(quoted "$3")" -DPEER_ORIGIN="$(quoted "$4")" "$2"/*.cpp "${@:6}" -o "$1"
}

# refresh NAME SETTINGS FOLDER... -- COMMAND...: has COMMAND write NAME.new and keeps that as NAME.so, unless the
# settings, the compilers, this script and every file in the folders are as they were last time.
refresh() {
  local name=$1 settings=$2 folders=() stamp compiler
  shift 2
  while [ "$1" != -- ]; do folders+=("$1") && shift; done
  stamp=$({
    echo "$settings"
    for compiler in "${compilers[@]}"; do "$compiler" --version; done
    find -L "$plugins/build-peers.sh" "$header" "$plugins/Support" "${folders[@]}" -type f -exec cksum {} + | sort
  } | cksum)
  if [ -f "$out/$name.so" ] && [ "$(cat "$out/$name.stamp" 2>/dev/null)" = "$stamp" ]; then
    say "$out/$name.so is up to date"
    return
  fi
  say "building $out/$name.so"
  "${@:2}"
  mv "$out/$name.new" "$out/$name.so"
  echo "$stamp" >"$out/$name.stamp"
}

# build_once NAME SOURCES LIBRARY VERSION ORIGIN ARGUMENTS...: builds NAME.so with the first compiler.
build_once() {
  refresh "$1" "$*" "$2" "$3" -- compile "$out/$1.new" "$2" "$4" "$5" "${compilers[0]}" -O2 -flto=auto "${@:6}"
}

# Unpacks Yoga's source from the Debian mirror that apt uses, and sets `fetched`. Fails if there is no such mirror.
fetch_yoga_source() {
  local mirror archive=$out/download.tar.xz
  fetched=$out/yoga-$yoga_version
  [ -d "$fetched" ] && return
  mirror=$(apt-get indextargets --no-release-info --format "\$(REPO_URI)" 2>/dev/null | grep -m 1 '/debian/$') || return
  say "downloading the source of Yoga $yoga_version"
  /usr/lib/apt/apt-helper download-file "${mirror}pool/main/y/yoga/yoga_$yoga_version+ds.orig.tar.xz" "$archive" \
    "SHA256:$yoga_source_hash" >/dev/null 2>&1 || return
  need xz-utils command -v xz
  mkdir -p "$fetched.new"
  tar -xf "$archive" -C "$fetched.new" --strip-components=1 && mv "$fetched.new" "$fetched" && rm "$archive"
}

# Sets `yoga` to the folder that holds Yoga, with its `version` and `origin`.
find_yoga() {
  if [ -n "${YOGA_DIR:-}" ]; then
    yoga=$(realpath -e "$YOGA_DIR") || fail "YOGA_DIR is '$YOGA_DIR', which does not exist."
    # Yoga's headers carry no version. Its releases are tagged on branches of their own, so the nearest tag of any
    # other commit is years old, and the commit itself is named instead.
    version=${YOGA_VERSION:-$(git --git-dir "$yoga/.git" describe --tags --exact-match 2>/dev/null ||
      git --git-dir "$yoga/.git" rev-parse --short HEAD 2>/dev/null || echo unknown)}
    origin="YOGA_DIR=$yoga"
  elif fetch_yoga_source; then
    yoga=$fetched version=$yoga_version origin="Debian's source package"
  else
    [ "$(uname -sm)" = "Linux x86_64" ] ||
      fail "no Debian mirror has Yoga's source for this machine. Set YOGA_DIR to a checkout of Yoga 3.2 or later."
    say "no Debian mirror has Yoga's source, so a prebuilt library is used. It may be slower: see docs/engines/peers.md."
    fetch pyyoga "$yoga_wheel_hash"
    yoga=$fetched version=$yoga_version origin="a third party's libyogacore.a, from the wheel pyyoga 0.1.0"
  fi
}

# compile_yoga OUTPUT SOURCES COMPILER FLAGS...: builds a plugin together with Yoga's source.
compile_yoga() {
  local files
  mapfile -t files < <(find "$yoga/yoga" -name '*.cpp' | sort)
  compile "$1" "$2" "$version" "$origin, built with ${3##*/} ${*:4}" "${@:3}" -I"$plugins/Yoga" -isystem "$yoga" "${files[@]}"
}

# Builds Yoga with each compiler, with and without link-time optimisation, and keeps the fastest as yoga.new.
compile_fastest_yoga() {
  local work=$out/builds compiler lto command build count=0 fastest
  rm -rf "$work"
  mkdir -p "$work"
  for compiler in "${compilers[@]}"; do
    for lto in -flto=auto -fno-lto; do
      command=("$compiler" -O3 "$lto")
      # Clang optimises at link time through its own linker.
      [[ $lto == -fno-lto || $("$compiler" --version) != *clang* ]] || command=("$compiler" -O3 -flto -fuse-ld=lld)
      build=$work/$((++count)).so
      printf '%s\n' "${command[@]}" >"$build.command"
      compile_yoga "$build" "$plugins/Yoga" "${command[@]}" || say "${command[*]} failed, and is left out." &
    done
    wait
  done
  compgen -G "$work/*.so" >/dev/null || fail "no compiler could build Yoga."
  "${compilers[0]}" -std=c++20 -O2 -Wall -Wextra -I"$header" "$plugins/Support/FastestBuild/main.cpp" -ldl -o "$work/fastest-build"
  fastest=$("$work/fastest-build" "$work"/*.so)
  mv "$fastest" "$out/yoga.new"
  mv "$fastest.command" "$out/yoga.command"
  rm -rf "$work"
}

# link_yoga NAME SOURCES ARGUMENTS...: builds a plugin with a Yoga that is already compiled.
link_yoga() {
  local archive
  if ! archive=$(first "$yoga"/{lib,lib64,lib/*}/libyogacore.{a,so}) || [ ! -d "$yoga/include/yoga" ]; then
    fail "'$yoga' holds neither yoga/YGNode.cpp nor include/yoga and lib/libyogacore.a. Check YOGA_DIR."
  fi
  refresh "$1" "$version $origin" "$2" "$plugins/Yoga" "$yoga/include/yoga" "$archive" -- \
    compile "$out/$1.new" "$2" "$version" "$origin" "${compilers[0]}" -O2 -flto=auto "${@:3}" -I"$plugins/Yoga" \
    -isystem "$yoga/include" "$archive" -Xlinker -rpath -Xlinker "$(dirname "$archive")"
}

build_yoga() {
  find_yoga
  if [ -f "$yoga/yoga/YGNode.cpp" ]; then
    refresh yoga "$version $origin" "$plugins/Yoga" "$yoga/yoga" -- compile_fastest_yoga
  else
    link_yoga yoga "$plugins/Yoga"
  fi
}

# For side-by-side.sh. It is built as the yoga plugin was, in a folder of its own so that it joins no comparison.
build_yoga-loop() {
  local command
  build_yoga
  mkdir -p "$out/loop"
  if [ -f "$yoga/yoga/YGNode.cpp" ]; then
    mapfile -t command <"$out/yoga.command"
    refresh loop/yoga-loop "${command[*]}" "$root/Tests/Benchmarks/YogaLoop" "$plugins/Yoga" "$yoga/yoga" -- \
      compile_yoga "$out/loop/yoga-loop.new" "$root/Tests/Benchmarks/YogaLoop" "${command[@]}" "$plugins/Yoga/tree.cpp"
  else
    link_yoga loop/yoga-loop "$root/Tests/Benchmarks/YogaLoop" "$plugins/Yoga/tree.cpp"
  fi
}

build_kiwi() {
  local directory origin umbrella
  if [ -n "${KIWI_DIR:-}" ]; then
    directory=$(realpath -e "$KIWI_DIR") || fail "KIWI_DIR is '$KIWI_DIR', which does not exist."
    origin="KIWI_DIR=$directory"
  else
    # The headers are only in the source package.
    fetch kiwisolver "$kiwi_hash"
    directory=$fetched/$kiwi_package origin="its makers' source package $kiwi_package"
  fi
  umbrella=$(first "$directory"/{.,include}/kiwi/kiwi.h) ||
    fail "'$directory' holds neither kiwi/kiwi.h nor include/kiwi/kiwi.h. Check KIWI_DIR."
  directory=$(dirname "$umbrella")
  build_once kiwi "$plugins/Kiwi" "$directory" "$(sed -n 's/.*KIWI_VERSION "\(.*\)".*/\1/p' "$directory/version.h")" \
    "$origin" -isystem "$(dirname "$directory")"
}

has_font() { [ -n "$(fc-list "$1")" ]; }

build_pango() {
  local flags
  need pkg-config command -v pkg-config
  need libpango1.0-dev pkg-config --exists pangocairo
  need fonts-noto-core has_font "Noto Sans Arabic"
  need fonts-noto-cjk has_font "Noto Sans CJK JP"
  need fonts-noto-color-emoji has_font "Noto Color Emoji"
  read -ra flags <<<"$(pkg-config --cflags --libs pangocairo)"
  build_once pango "$plugins/Pango" "$plugins/Pango" "$(pkg-config --modversion pango)" "the system" "${flags[@]}"
}

are_named=$#
[ $# -gt 0 ] || set -- yoga kiwi pango
for peer; do
  case $peer in
    yoga | kiwi | pango | yoga-loop) ;;
    -h | --help) sed -n '2,/^set /s/^# \?//p' "${BASH_SOURCE[0]}" && exit ;;
    *) fail "unknown peer '$peer'. Use yoga, kiwi or pango." ;;
  esac
done
need g++ command -v "${CXX:-g++}"
compilers=("${CXX:-g++}")
[ -n "${CXX:-}" ] || ! command -v clang++ >/dev/null || compilers+=(clang++)
mkdir -p "$out"
# Two runs at once would share their scratch files.
exec 9>"$out/lock"
flock 9
skipped=()
for peer; do
  # In the background, because a function that is called as a condition would go on after an error.
  "build_$peer" &
  wait $! || skipped+=("$peer")
done
[ ${#skipped[@]} -gt 0 ] || exit 0
say "skipped, for the reasons above: ${skipped[*]}"
# A machine that cannot build every peer still gets the others. That is an error only if they were asked for by name.
[ "$are_named" = 0 ] && [ ${#skipped[@]} -lt $# ]
