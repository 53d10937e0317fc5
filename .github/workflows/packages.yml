name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, platform: linux-x64, launcher: changelog-ls }
          - { runner: macos-latest, platform: darwin-arm64, launcher: changelog-ls }
          - { runner: windows-latest, platform: win32-x64, launcher: changelog-ls.cmd }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17, cache: maven }
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: "**/package-lock.json"
      - run: mvn -B --no-transfer-progress -DskipTests package
      - name: Run the archive on its own runtime
        run: |
          unzip -q target/*-${{ matrix.platform }}.zip -d "$RUNNER_TEMP/a folder"
          launcher="$RUNNER_TEMP/a folder/changelog-ls/bin/${{ matrix.launcher }}"
          "$launcher" fix test-workspace/CHANGELOG.md
          "$launcher" check test-workspace/CHANGELOG.md
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/*-${{ matrix.platform }}.*
      - if: matrix.platform == 'linux-x64'
        uses: actions/upload-artifact@v4
        with:
          name: universal
          path: target/*-universal.*
