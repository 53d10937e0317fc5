# Builds every package and keeps it as an artifact of the run. It publishes nothing.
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
          - { runner: ubuntu-24.04-arm, platform: linux-arm64, launcher: changelog-ls }
          - { runner: macos-15-intel, platform: darwin-x64, launcher: changelog-ls }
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
      - name: Run the npm packages from their tarballs
        run: |
          mkdir "$RUNNER_TEMP/project"
          cp target/*.tgz test-workspace/CHANGELOG.md "$RUNNER_TEMP/project"
          cd "$RUNNER_TEMP/project"
          npm install --offline --prefix . ./*.tgz
          node_modules/.bin/changelog-ls check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: |
            target/*-${{ matrix.platform }}.*
            target/*-${{ matrix.platform }}-*.tgz
      - if: matrix.platform == 'linux-x64'
        uses: actions/upload-artifact@v4
        with:
          name: universal
          path: |
            target/*-universal.*
            target/changelog-ls-[0-9]*.tgz
