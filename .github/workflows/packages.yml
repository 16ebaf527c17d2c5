name: Packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      LISTBUILDER_COMPILE: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install the libraries that Qt needs, so that they are bundled
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libdbus-1-3 libxkbcommon-x11-0
          libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
          libxcb-shape0 libxcb-xkb1
      - name: Install NSIS, which makes the installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the app and try it
        run: python packaging/run.py --package
      - uses: actions/upload-artifact@v7
        with:
          name: Listbuilder-${{ runner.os }}-${{ runner.arch }}
          path: dist/Listbuilder-*
          if-no-files-found: error
