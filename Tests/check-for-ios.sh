#!/usr/bin/env bash
# Type-checks the libraries for the oldest iOS that the manifest names, on Linux. Nothing is linked or run.
#
# The interface of Linux's standard library says which Apple system each declaration needs, so it is compiled again
# for an Apple target. No other module of the toolchain is offered, so an import of Foundation fails too. Small
# stand-ins for Apple's frameworks let the code that is only for those systems be checked.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
toolchain=$(dirname "$(readlink -f "$(command -v swiftc)")")/../lib/swift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/toolchain"
ln -s "$toolchain/shims" "$toolchain/clang" "$work/toolchain"

oldest() { sed -n "s/.*platforms:.*\.$1(\.v\([0-9]*\)).*/\1/p" "$root/Package.swift"; }

# check PLATFORM_FOLDER MODULE_TRIPLE TARGET
check() {
  local folder files
  mkdir -p "$work/toolchain/$1/Swift.swiftmodule" "$work/modules/$1"
  sed -E "s/-target [^ ]+/-target $3/; s/@backDeployed\([^)]*\)//" \
    "$toolchain"/linux/Swift.swiftmodule/*-linux-gnu.swiftinterface >"$work/toolchain/$1/Swift.swiftmodule/$2.swiftinterface"
  for folder in "$root"/Tests/AppleStandIns/{Darwin,CoreGraphics,SwiftUI} \
    "$root"/Sources/Libraries/{LayoutGeometry,CSSStyle,*Library} "$root/Tests/AppleStandIns/App"; do
    mapfile -t files < <(find "$folder" -name '*.swift')
    swift-frontend -emit-module -o "$work/modules/$1/${folder##*/}.swiftmodule" -module-name "${folder##*/}" \
      -package-name LayoutBench -parse-as-library -swift-version 6 -warnings-as-errors \
      -O -disable-sil-perf-optzns -target "$3" \
      -resource-dir "$work/toolchain" -module-cache-path "$work/cache" -I "$work/modules/$1" -disable-objc-interop \
      -disable-implicit-concurrency-module-import -disable-implicit-string-processing-module-import "${files[@]}"
  done
  echo "The libraries type-check for $3."
}

check iphonesimulator x86_64-apple-ios-simulator "x86_64-apple-ios$(oldest iOS).0-simulator"
