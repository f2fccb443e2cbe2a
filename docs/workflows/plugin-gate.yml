# Gates a plugin in any language. Copy this to .github/workflows, and set the four values under `env`.
name: Layout gate

on:
  pull_request:
  # A push only builds LayoutBench. Pull requests can read the main branch's cache, so they find it there.
  push:
    branches: [main]

permissions:
  contents: read

env:
  # Where LayoutBench is on GitHub, and the tag or full commit hash to use.
  LAYOUTBENCH_REPOSITORY: OWNER/LayoutBench
  LAYOUTBENCH_REF: TAG
  # For C++, such as: cmake -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo && cmake --build build
  BUILD: cargo build --release
  PLUGIN: target/release/libmine.so

jobs:
  layoutbench:
    runs-on: ubuntu-24.04
    container: swift:6.3.1
    timeout-minutes: 30
    steps:
      - uses: actions/cache@v6
        id: cache
        with:
          path: tool
          key: layoutbench-${{ env.LAYOUTBENCH_REF }}

      - uses: actions/checkout@v7
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          repository: ${{ env.LAYOUTBENCH_REPOSITORY }}
          ref: ${{ env.LAYOUTBENCH_REF }}
          path: source
          persist-credentials: false

      - name: Build LayoutBench
        if: steps.cache.outputs.cache-hit != 'true'
        run: source/install.sh tool

      - uses: actions/upload-artifact@v7
        with:
          name: layoutbench
          path: tool/bin
          retention-days: 1

  gate:
    if: github.event_name == 'pull_request'
    needs: layoutbench
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      # A pull request's checkout is a merge commit, whose first parent is the base.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          submodules: recursive
          persist-credentials: false

      - uses: actions/download-artifact@v8
        with:
          name: layoutbench
          path: ${{ runner.temp }}/bin

      # valgrind decides an unclear time, and names the functions behind a regression.
      - name: Install LayoutBench
        run: |
          sudo apt-get update && sudo apt-get install --yes libjemalloc2 valgrind
          sudo install "$RUNNER_TEMP/bin/layoutbench" /usr/local/bin

      # The report also appears on the run's summary page.
      - name: Compare with the base
        run: layoutbench gate --base HEAD^1 --build "$BUILD" --plugin "$PLUGIN"
