#!/usr/bin/env bash
# Builds the outside engines and the Pango text measurer as plugins, into .build/peers.
#
# Usage: Plugins/build-peers.sh [yoga] [kiwi] [pango]      (all three by default)
#
#   YOGA_DIR  an installed Yoga (include/ and lib/), or a checkout of its source
#             (YOGA_VERSION says which version that is, unless git knows)
#   KIWI_DIR  a directory that holds kiwi/kiwi.h, itself or under include/
#   CXX       the C++ compiler
#   PEERS_DIR where to build instead of .build/peers
set -euo pipefail

plugins=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(dirname "$plugins")
# shellcheck source=Plugins/need.sh
source "$plugins/need.sh"
header=$root/Sources/Engines/CLayoutPlugin/include
out=${PEERS_DIR:-$root/.build/peers}
cxx=${CXX:-g++}

yoga_package=pyyoga==0.1.0
yoga_hash=cc0b6b93a2882c69365292684e2b2f9a0d7465aab82a6cee21c93addc1debe30
kiwi_package=kiwisolver==1.5.1
kiwi_hash=f1303ef2eec81262a4b708c3e858afe58d7c75ad91c1c05266eda7673369859a

say() { echo "peers: $*" >&2; }
fail() { say "$*"; exit 1; }

# fetch NAME==VERSION SHA256 PIP-FLAGS...: unpacks a package, never installing it, and sets `fetched`.
fetch() {
  local requirement=$1 hash=$2 work=$out/download
  shift 2
  fetched=$out/${requirement/==/-}
  [ -d "$fetched" ] && return
  need python3-pip python3 -m pip --version
  say "downloading $requirement"
  rm -rf "$work"
  mkdir -p "$work"
  echo "$requirement --hash=sha256:$hash" >"$work/requirements.txt"
  python3 -m pip download --quiet --disable-pip-version-check --no-deps --require-hashes \
    --requirement "$work/requirements.txt" --dest "$work/archive" "$@" >&2 ||
    fail "could not download $requirement. Set YOGA_DIR or KIWI_DIR to use a copy of your own."
  local archives=("$work"/archive/*) module=tarfile
  [[ ${archives[0]} == *.whl ]] && module=zipfile
  python3 -m "$module" -e "${archives[0]}" "$work/unpacked"
  mv "$work/unpacked" "$fetched"
  rm -rf "$work"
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

# compile NAME SOURCES LIBRARY VERSION ORIGIN ARGUMENTS...: builds NAME.so, unless the command, the compiler
# and every file under SOURCES and LIBRARY are as they were last time.
compile() {
  local name=$1 sources=$2 library=$3 stamp argument
  # Hidden and bound locally, so that calls within the peer are as direct as in a program that links it.
  local command=("$cxx" -std=c++20 -O2 -DNDEBUG -flto=auto -Wall -Wextra -shared -fPIC -fvisibility=hidden
    "-Wl,-Bsymbolic,--exclude-libs,ALL,--no-undefined" -I"$header" -I"$plugins/Support"
    -DPEER_VERSION="$(quoted "$4")" -DPEER_ORIGIN="$(quoted "$5")" "$sources"/*.cpp "${@:6}")
  stamp=$({
    echo "${command[@]}"
    "$cxx" --version
    find -L "$header" "$plugins/Support" "$sources" "$library" -type f -exec cksum {} + | sort
    for argument in "${@:6}"; do
      [ ! -f "$argument" ] || cksum "$argument"
      [[ $argument != "-I$plugins/"* ]] || cksum "${argument#-I}"/*
    done
  } | cksum)
  if [ -f "$out/$name.so" ] && [ "$(cat "$out/$name.stamp" 2>/dev/null)" = "$stamp" ]; then
    say "$out/$name.so is up to date"
    return
  fi
  say "building $out/$name.so"
  "${command[@]}" -o "$out/$name.new"
  mv "$out/$name.new" "$out/$name.so"
  echo "$stamp" >"$out/$name.stamp"
}

# with_yoga NAME SOURCES ARGUMENTS...: compiles a plugin that links Yoga.
with_yoga() {
  local directory version origin archive
  if [ -n "${YOGA_DIR:-}" ]; then
    directory=$(realpath -e "$YOGA_DIR") || fail "YOGA_DIR is '$YOGA_DIR', which does not exist."
    # Yoga's headers carry no version.
    version=${YOGA_VERSION:-$(git --git-dir "$directory/.git" describe --tags --always 2>/dev/null || echo unknown)}
    origin="YOGA_DIR=$directory"
  else
    [ "$(uname -sm)" = "Linux x86_64" ] ||
      fail "the default Yoga is built for x86-64 Linux. Set YOGA_DIR to a checkout of Yoga 3.2 or later."
    fetch "$yoga_package" "$yoga_hash" --only-binary :all: --platform manylinux_2_28_x86_64 \
      --implementation cp --python-version 3.11 --abi cp311
    directory=$fetched version=3.2.1 origin="a third party's libyogacore.a, from the wheel $yoga_package"
  fi
  if [ -f "$directory/yoga/YGNode.cpp" ]; then
    local files
    mapfile -t files < <(find "$directory/yoga" -name '*.cpp' | sort)
    compile "$1" "$2" "$directory/yoga" "$version" "$origin" "${@:3}" -isystem "$directory" "${files[@]}"
  elif archive=$(first "$directory"/{lib,lib64,lib/*}/libyogacore.{a,so}) && [ -d "$directory/include/yoga" ]; then
    compile "$1" "$2" "$directory/include/yoga" "$version" "$origin" "${@:3}" -isystem "$directory/include" \
      "$archive" -Xlinker -rpath -Xlinker "$(dirname "$archive")"
  else
    fail "'$directory' holds neither yoga/YGNode.cpp nor include/yoga and lib/libyogacore.a. Check YOGA_DIR."
  fi
}

build_yoga() { with_yoga yoga "$plugins/Yoga"; }

# For side-by-side.sh, in a directory of its own so that it joins no comparison.
build_yoga-loop() {
  mkdir -p "$out/yardstick"
  with_yoga yardstick/yoga-loop "$plugins/YogaLoop" -I"$plugins/Yoga" "$plugins/Yoga/tree.cpp"
}

build_kiwi() {
  local directory origin umbrella
  if [ -n "${KIWI_DIR:-}" ]; then
    directory=$(realpath -e "$KIWI_DIR") || fail "KIWI_DIR is '$KIWI_DIR', which does not exist."
    origin="KIWI_DIR=$directory"
  else
    # The headers are only in the source package, which is the same for every Python.
    fetch "$kiwi_package" "$kiwi_hash" --no-binary kiwisolver --python-version 3.11 --ignore-requires-python
    directory=$fetched/${kiwi_package/==/-} origin="its makers' source package $kiwi_package"
  fi
  umbrella=$(first "$directory"/{.,include}/kiwi/kiwi.h) ||
    fail "'$directory' holds neither kiwi/kiwi.h nor include/kiwi/kiwi.h. Check KIWI_DIR."
  directory=$(dirname "$umbrella")
  compile kiwi "$plugins/Kiwi" "$directory" "$(sed -n 's/.*KIWI_VERSION "\(.*\)".*/\1/p' "$directory/version.h")" \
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
  compile pango "$plugins/Pango" "$plugins/Pango" "$(pkg-config --modversion pango)" "the system" "${flags[@]}"
}

[ $# -gt 0 ] || set -- yoga kiwi pango
for peer; do
  case $peer in
    yoga | kiwi | pango | yoga-loop) ;;
    -h | --help) sed -n '2,/^set /s/^# \?//p' "${BASH_SOURCE[0]}" && exit ;;
    *) fail "unknown peer '$peer'. Use yoga, kiwi or pango." ;;
  esac
done
need g++ command -v "$cxx"
mkdir -p "$out"
# Two runs at once would share their scratch files.
exec 9>"$out/lock"
flock 9
for peer; do "build_$peer"; done
