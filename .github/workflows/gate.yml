# Holds a pull request to the branch that it would merge into. docs/gate.md explains the verdicts.
# In your own package, set PRODUCT to the executable that calls LayoutBench.main.
name: Gate

on: pull_request

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-24.04
    container: swift:6.3.1
    timeout-minutes: 30
    env:
      PRODUCT: layoutbench
    steps:
      - name: Install jemalloc
        run: apt-get update && apt-get install --yes pkg-config libjemalloc-dev

      # The checkout is a merge commit, whose first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Build
        run: swift build -c release --product "$PRODUCT"

      # The report also appears on the run's summary page.
      - name: Compare with the base
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          git config --global --add safe.directory "$GITHUB_WORKSPACE/.git"
          ".build/release/$PRODUCT" gate --base HEAD^1 --save gate --format junit --output gate/junit.xml

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gate
          path: gate
