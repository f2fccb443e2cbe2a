# shellcheck shell=bash
# need PACKAGE CHECK...: installs a Debian package, saying so, unless the check passes.
need() {
  local package=$1 sudo=()
  shift
  "$@" >/dev/null 2>&1 && return
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  echo "Installing $package, which is missing." >&2
  # One broken source in the package lists need not stop the install.
  "${sudo[@]}" apt-get update -qq >&2 || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy "$package" >&2 && return
  echo "error: could not install $package. On Debian or Ubuntu, run: sudo apt-get install $package" >&2
  exit 1
}

# All that building layoutbench takes.
need_toolchain() {
  command -v swift >/dev/null || {
    echo "error: Swift 6.3 or later is needed: see https://www.swift.org/install" >&2
    exit 1
  }
  need pkg-config command -v pkg-config
  need libjemalloc-dev pkg-config --exists jemalloc
}

# Every script builds with these options. The build system is named because Swift 6.4 changes the default, and the new
# one has other output folders and is reported not to link the static runtime.
# shellcheck disable=SC2034
swift_build_options=(--build-system native)
