name: Tests

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, ubuntu-24.04]
        compiler: [own, zig]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # The runners all have a compiler, and most players do not.
      LISTBUILDER_COMPILE: ${{ matrix.compiler == 'zig' && 'zig' || '1' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install the libraries that Qt needs, and a reader of QR codes
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y
          libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 zbar-tools
      - name: Run the tests on the compiled engine
        run: python packaging/run.py --test --engine=compiled
