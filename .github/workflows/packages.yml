name: Packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  licence-texts:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/upload-artifact@v4
        with:
          name: licence-texts
          path: /usr/share/common-licenses/

  package:
    needs: licence-texts
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    env:
      LISTBUILDER_COMPILE: "1"
      LISTBUILDER_LICENCE_TEXTS: ${{ github.workspace }}/build/licence-texts
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: licence-texts
          path: build/licence-texts
      - name: Install the libraries that Qt needs, so that they are bundled
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libdbus-1-3 libxkbcommon-x11-0
          libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
          libxcb-shape0 libxcb-xkb1
      - name: Build the app and try it
        run: python packaging/run.py --package
      - uses: actions/upload-artifact@v4
        with:
          name: Listbuilder-${{ runner.os }}
          path: dist/Listbuilder-*
          if-no-files-found: error
