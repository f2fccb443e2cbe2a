#!/usr/bin/env bash
# Builds the API reference from the doc comments and the catalogs in this folder. A warning fails the build.
#
# Usage: docs/reference/build.sh [--skip-build]     writes .build/LayoutBench.doccarchive
#
# --skip-build takes the debug build as it is, as after the tests.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=Plugins/need.sh
source Plugins/need.sh

case "$*" in
  "") need_toolchain && swift build "${swift_build_options[@]}" ;;
  --skip-build) ;;
  *) echo "Usage: $0 [--skip-build]" >&2 && exit 1 ;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
target=$(swiftc -print-target-info | sed -n 's/.*"triple": "\(.*\)".*/\1/p')

for catalog in docs/reference/*.docc; do
  module=$(basename "$catalog" .docc)
  mkdir "$work/$module"
  # Users get the geometry and the styles by importing this module, so its reference has them too.
  swift-symbolgraph-extract -module-name "$module" -target "$target" -I .build/debug/Modules \
    -module-cache-path .build/debug/ModuleCache -output-dir "$work/$module" -minimum-access-level public \
    -skip-synthesized-members -skip-inherited-docs -emit-extension-block-symbols \
    -experimental-allowed-reexported-modules=LayoutGeometry,CSSStyle
  docc convert "$catalog" --additional-symbol-graph-dir "$work/$module" --warnings-as-errors \
    --fallback-display-name "$module" --fallback-bundle-identifier "$module" --output-path "$work/$module.doccarchive"
done

archive=.build/LayoutBench.doccarchive
rm -rf "$archive"
docc merge "$work"/*.doccarchive --synthesized-landing-page-name LayoutBench --synthesized-landing-page-topics-style list \
  --output-path "$archive"
echo "To read it, run 'python3 -m http.server --bind 127.0.0.1 -d $archive' and open http://127.0.0.1:8000/documentation/"
