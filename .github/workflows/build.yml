name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  deb:
    runs-on: ubuntu-latest
    # A .deb runs on nothing older than the system that built it.
    container: debian:12
    env:
      DEBEMAIL: ${{ github.repository_owner }}@users.noreply.github.com
    steps:
      - run: |
          apt-get update
          apt-get install -y git python3-venv libpython3.11 binutils lintian appstream desktop-file-utils
      - uses: actions/checkout@v5
      - run: python3 -m tools.make_package --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Install it, and try it
        run: |
          lintian --fail-on error dist/*.deb
          apt-get install -y ./dist/*.deb
          desktop-file-validate /usr/share/applications/local.gofish.GoFish.desktop
          appstreamcli validate --no-net /usr/share/metainfo/local.gofish.GoFish.metainfo.xml
          .venv-package/bin/python -m tools.package.smoke /usr/games/gofish-card-game
      - uses: actions/upload-artifact@v6
        with:
          name: deb
          path: dist/*

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python play.py --test
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - run: python -m tools.make_package --homepage "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - name: Open the disk image, and try its app
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          .venv-package/bin/python -m tools.package.smoke "$RUNNER_TEMP/image/Go Fish.app/Contents/MacOS/Go Fish"
      - name: Run the setup program, and try what it installs
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait
          .venv-package/Scripts/python -m tools.package.smoke "$env:LOCALAPPDATA/Programs/Go Fish/GoFish.exe"

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, deb, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
