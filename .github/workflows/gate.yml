# Holds a pull request to the branch that it would merge into. docs/gate.md explains this workflow.
# In your own package, set PRODUCT to the executable that calls LayoutBench.main.
name: Gate

on:
  pull_request:
  # A push only builds. Pull requests can read the main branch's cache, so they find their base there.
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: gate-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

env:
  PRODUCT: layoutbench

jobs:
  build:
    strategy:
      matrix:
        side: ${{ fromJSON(github.event_name == 'push' && '["head"]' || '["head", "base"]') }}
    runs-on: ubuntu-24.04
    container: swift:6.3.1
    timeout-minutes: 30
    steps:
      # A pull request's checkout is a merge commit, whose first parent is the base.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Choose the commit
        id: commit
        env:
          REF: ${{ matrix.side == 'base' && 'HEAD^1' || 'HEAD' }}
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          git checkout --quiet "$REF"
          echo "hash=$(git rev-parse HEAD)" >>"$GITHUB_OUTPUT"

      - uses: actions/cache@v6
        id: cache
        with:
          path: built
          key: gate-swift-6.3.1-${{ env.PRODUCT }}-${{ steps.commit.outputs.hash }}

      - name: Build
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          apt-get update && apt-get install --yes pkg-config libjemalloc-dev
          git submodule update --init --recursive
          swift build --build-system native -c release --product "$PRODUCT"
          install -D -t built ".build/release/$PRODUCT"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.side }}
          path: built
          retention-days: 1

  gate:
    if: github.event_name == 'pull_request'
    needs: build
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    runs-on: ubuntu-24.04
    container: swift:6.3.1
    timeout-minutes: 30
    steps:
      # valgrind names the functions behind a regression.
      - name: Install jemalloc and valgrind
        run: apt-get update && apt-get install --yes libjemalloc2 valgrind

      # For scene files of your own.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/download-artifact@v8
        with:
          pattern: "{base,head}"
          path: built

      # The report also appears on the run's summary page.
      - name: Compare with the base
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          chmod +x built/*/"$PRODUCT"
          "built/head/$PRODUCT" gate --base "built/base/$PRODUCT" --shard "$SHARD" --save gate --output gate/junit.xml

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: gate-${{ matrix.shard }}
          path: gate
