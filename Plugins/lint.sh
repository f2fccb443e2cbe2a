#!/usr/bin/env bash
# Lints the Python and the Rust: the scripts, Taffy's plugin, the bindings, and the engine that `init --rust` writes.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=Plugins/need.sh
source "$root/Plugins/need.sh"
cd "$root"

need flake8 command -v flake8
need rustfmt cargo fmt --version
need rust-clippy cargo clippy --version
flake8 --max-line-length 120 Plugins Tests/Peers

# Clippy needs Taffy's source, so it runs on the copy of the crate that the build prepares.
Plugins/build-peers.sh taffy
work=${PEERS_DIR:-.build/peers}/taffy
mkdir -p "$work/Template/src"
templates=Sources/BenchCommands/Scaffold/Templates
sed 's/@CRATE@/mine/' "$templates/Cargo.toml.txt" >"$work/Template/Cargo.toml"
for name in lib.rs tree.rs; do cp "$templates/$name.txt" "$work/Template/src/$name"; done
cp -RT Plugins/RustBindings "$work/Template/src/layoutbench"
cp Plugins/rustfmt.toml "$work"
for crate in Taffy Template; do
  (cd "$work/$crate" && cargo fmt --check && cargo clippy --quiet --all-targets --target-dir ../target -- -D warnings)
done
