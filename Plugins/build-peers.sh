#!/usr/bin/env bash
# Builds the outside engines and the Pango text measurer as plugins, into .build/peers.
#
# Usage: Plugins/build-peers.sh [yoga] [taffy] [kiwi] [pango]      (all four by default)
#
#   PEERS_FROM  where their source may come from (default: git,cargo,pip,debian). The first three lead to the makers'
#               releases of Yoga, Taffy and Kiwi, which are tried first.
#   YOGA_DIR    an installed Yoga (include/ and lib/), or a checkout of its source
#               (YOGA_VERSION says which version that is, unless git knows)
#   TAFFY_DIR   a checkout of Taffy
#   KIWI_DIR    a directory that holds kiwi/kiwi.h, itself or under include/
#   CXX         the one C++ compiler to use; by default g++, and for Yoga clang++ too if it is installed
#   PEERS_DIR   where to build instead of .build/peers
#   PANGO_FONTS "few" installs one small font package in place of Noto's, which cover CJK and emoji too
set -euo pipefail

plugins=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(dirname "$plugins")
# shellcheck source=Plugins/need.sh
source "$plugins/need.sh"
header=$root/Sources/Engines/CLayoutPlugin/include
out=$(realpath -m "${PEERS_DIR:-$root/.build/peers}")

# For each library: its version, its Debian package, and the route to its makers' release with its pin.
declare -A releases=(
  [yoga]="3.2.1 yoga git https://github.com/facebook/yoga 042f5013152eb81c1552dec945b88f7b95ca350f"
  [kiwi]="1.5.1 kiwisolver pip kiwisolver f1303ef2eec81262a4b708c3e858afe58d7c75ad91c1c05266eda7673369859a"
  [taffy]="0.14.0 librust-taffy-dev cargo taffy 639627c87f43b9181c811f40a6296409e093a17bc761214cba3c15df74f86b99"
  [arrayvec]="0.7.8 librust-arrayvec-dev cargo arrayvec d3fb67a6e08acf24fdeccbac2cb6ac4305825bd1f117462e0e6f2f193345ad56"
  [smallvec]="1.16.2 librust-smallvec-dev cargo smallvec f9395f0f0eee849a9b707b2f06bb92a6a422090e2123bb2ef8e87a0e61892a8e"
)

say() { echo "peers: $*" >&2; }
fail() { say "$*"; exit 1; }

# fetch LIBRARY: unpacks its source unless that was done, and sets `fetched` to the folder, with `version` and `origin`.
fetch() {
  local pinned package makers from route
  read -r pinned package makers <<<"${releases[$1]}"
  fetched=$out/sources/$1-$pinned
  for from in "$makers" "debian $package"; do
    [ ! -s "$fetched.origin" ] || [ ! -d "$fetched" ] || break
    read -ra route <<<"$from"
    [[ ,$routes, == *,${route[0]},* ]] || continue
    if [ "${route[0]}" = debian ]; then origin="Debian's package $package"; else origin="its makers' release"; fi
    need python3 command -v python3
    case ${route[0]} in
      git) need git command -v git ;;
      pip) need python3-pip python3 -m pip --version ;;
      debian) need xz-utils command -v xz ;;
    esac
    say "downloading $1 $pinned from $origin"
    rm -rf "$fetched" "$fetched.origin"
    version=$(python3 "$plugins/Support/fetch_source.py" "$fetched" "$pinned" "${route[@]}") || continue
    [ "$version" = "$pinned" ] || say "Debian no longer has $1 $pinned, so $version is used."
    echo "$version $origin" >"$fetched.origin"
  done
  [ -s "$fetched.origin" ] || fail "could not download $1. To use a copy of your own, see: ./bench.sh peers --help"
  read -r version origin <"$fetched.origin"
}

# keep_licences PEER FOLDER...: copies the licences in the folders to where install.sh finds them.
keep_licences() {
  local folder
  rm -rf "$out/licences/$1"
  for folder in "${@:2}"; do
    find "$folder" -maxdepth 1 -type f -name 'LICENSE*' \
      -exec install -D -m 644 -t "$out/licences/$1/$(basename "$folder")" {} +
  done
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

# Sets `yoga` to the folder that holds Yoga, with its `version` and `origin`.
find_yoga() {
  if [ -n "${YOGA_DIR:-}" ]; then
    yoga=$(realpath -e "$YOGA_DIR") || fail "YOGA_DIR is '$YOGA_DIR', which does not exist."
    # Yoga's headers carry no version. Its releases are tagged on branches of their own, so the nearest tag of any
    # other commit is years old, and the commit itself is named instead.
    version=${YOGA_VERSION:-$(git --git-dir "$yoga/.git" describe --tags --exact-match 2>/dev/null ||
      git --git-dir "$yoga/.git" rev-parse --short HEAD 2>/dev/null || echo unknown)}
    origin="YOGA_DIR=$yoga"
  else
    fetch yoga
    yoga=$fetched
  fi
  keep_licences yoga "$yoga"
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

# Copies the crate to `crate`, where Cargo finds Taffy and its dependencies without a registry.
prepare_taffy() {
  local name
  need cargo command -v cargo
  crate=$out/taffy/Taffy
  rm -rf "$crate" "$out"/taffy/{RustBindings,vendor}
  mkdir -p "$crate/.cargo" "$out/taffy/vendor"
  cp -a "$plugins"/{Taffy,RustBindings} "$out/taffy"
  rm -f "$crate/Cargo.lock"
  # Whichever version was found is tried.
  sed -i '/^taffy /s/version = "[^"]*"/version = "*"/' "$crate/Cargo.toml"
  cp "$plugins/Support/cargo-config.toml" "$crate/.cargo/config.toml"
  cp -a "$plugins/Support/UnusedCrates/." "$out/taffy/vendor"
  for name in arrayvec smallvec; do
    fetch "$name"
    cp -a "$fetched" "$out/taffy/vendor"
  done
  if [ -n "${TAFFY_DIR:-}" ]; then
    fetched=$(realpath -e "$TAFFY_DIR/Cargo.toml") || fail "TAFFY_DIR is '$TAFFY_DIR', which holds no Cargo.toml."
    fetched=$(dirname "$fetched")
    version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$fetched/Cargo.toml" | head -n 1) origin="TAFFY_DIR=$fetched"
    printf '[patch.crates-io]\ntaffy.path = %s\n' "$(quoted "$fetched")" >>"$crate/.cargo/config.toml"
  else
    fetch taffy
    cp -a "$fetched" "$out/taffy/vendor"
  fi
  for name in "$out"/taffy/vendor/*; do echo '{"files": {}}' >"$name/.cargo-checksum.json"; done
  # Taffy's crate has no licence file.
  keep_licences taffy "$plugins/Taffy" "$out"/taffy/vendor/*
}

# compile_taffy NAME LIBRARY ARGUMENTS...: has Cargo build LIBRARY, and copies it to NAME.new.
compile_taffy() {
  (cd "$crate" && PEER_VERSION=$version PEER_ORIGIN="$origin, built with $(rustc --version | cut -d ' ' -f 1,2) and LTO" \
    cargo build --quiet --release --target-dir ../target "${@:3}")
  cp "$out/taffy/target/release/$2" "$out/$1.new"
}

# refresh_taffy NAME LIBRARY ARGUMENTS...
refresh_taffy() {
  prepare_taffy
  refresh "$1" "$version $origin $(rustc --version) ${RUSTFLAGS:-}" "$plugins"/{Taffy,RustBindings} "$fetched/src" -- \
    compile_taffy "$@"
}

build_taffy() { refresh_taffy taffy libtaffy_plugin.so; }

# For side-by-side.sh.
build_taffy-loop() {
  mkdir -p "$out/loop"
  refresh_taffy loop/taffy-loop examples/libtaffy_loop.so --example taffy_loop
}

build_kiwi() {
  local directory umbrella
  if [ -n "${KIWI_DIR:-}" ]; then
    directory=$(realpath -e "$KIWI_DIR") || fail "KIWI_DIR is '$KIWI_DIR', which does not exist."
    origin="KIWI_DIR=$directory"
  else
    fetch kiwi
    directory=$fetched
  fi
  keep_licences kiwi "$directory"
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
  if [ "${PANGO_FONTS:-}" = few ]; then
    need fonts-dejavu-core has_font "DejaVu Sans"
  else
    need fonts-noto-core has_font "Noto Sans Arabic"
    need fonts-noto-cjk has_font "Noto Sans CJK JP"
    need fonts-noto-color-emoji has_font "Noto Color Emoji"
  fi
  read -ra flags <<<"$(pkg-config --cflags --libs pangocairo)"
  build_once pango "$plugins/Pango" "$plugins/Pango" "$(pkg-config --modversion pango)" "the system" "${flags[@]}"
}

are_named=$#
[ $# -gt 0 ] || set -- yoga taffy kiwi pango
for peer; do
  case $peer in
    yoga | taffy | kiwi | pango | yoga-loop | taffy-loop) ;;
    -h | --help) sed -n '2,/^set /s/^# \?//p' "${BASH_SOURCE[0]}" && exit ;;
    *) fail "unknown peer '$peer'. Use yoga, taffy, kiwi or pango." ;;
  esac
done
routes=${PEERS_FROM:-git,cargo,pip,debian}
[[ ,$routes =~ ^(,(git|cargo|pip|debian))+$ ]] ||
  fail "PEERS_FROM is '$routes'. Use some of git, cargo, pip and debian, with commas between them."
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
rm -rf "$out/sources/apt"
[ ${#skipped[@]} -gt 0 ] || exit 0
say "skipped, for the reasons above: ${skipped[*]}"
# A machine that cannot build every peer still gets the others. That is an error only if they were asked for by name.
[ "$are_named" = 0 ] && [ ${#skipped[@]} -lt $# ]
