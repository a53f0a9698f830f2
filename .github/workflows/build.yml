# Tests every change on the three systems. A tag such as v1.2.3 also builds and releases it.
# Started by hand, it builds the installers and releases nothing.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PYTHON: "3.11"

jobs:
  check-linux:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - run: python run.py test

  tag:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: [check-linux, test]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(PYTHONPATH=desktop python3 -c 'import tablekeep; print(tablekeep.__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version is $version."
            exit 1
          fi

  linux:
    needs: tag
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # the oldest glibc that the program is to run on
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: python run.py package
        env:
          TABLEKEEP_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          TABLEKEEP_MAINTAINER: ${{ vars.TABLEKEEP_MAINTAINER }}
      - name: Install and self-test
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ./dist/*.deb
          tablekeep self-test
          tar --extract --file dist/*.tar.xz --directory /opt --strip-components 1
          /opt/tablekeep self-test
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/

  windows:
    needs: tag
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }} # the locked PySide6 has no wheel beyond 3.13
          architecture: x64
      - run: choco install nsis --version 3.11.0 --allow-downgrade --yes --no-progress
      - name: Build
        run: python run.py package
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
      - name: Install and self-test
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA/Programs/Tablekeep/tablekeep-cli.exe" self-test
          $windowed = Start-Process "$env:LOCALAPPDATA/Programs/Tablekeep/Tablekeep.exe" self-test -Wait -PassThru
          if ($windowed.ExitCode) { exit $windowed.ExitCode }
          Expand-Archive (Get-Item dist/*-portable.zip).FullName $env:RUNNER_TEMP
          & "$env:RUNNER_TEMP/Tablekeep/tablekeep-cli.exe" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/

  macos:
    needs: tag
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90 # Apple can take long to notarise
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON }}
      - name: Take in the signing secrets, if there are any
        run: packaging/macos/keychain.sh >>"$GITHUB_ENV"
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Build
        run: python run.py package
      - name: Install and self-test
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Tablekeep.app" /Applications/Tablekeep.app
          codesign --verify --deep --strict /Applications/Tablekeep.app
          /Applications/Tablekeep.app/Contents/MacOS/Tablekeep self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/

  release:
    if: github.event_name == 'push'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: built
      - name: Attach the installers, with one list of checksums
        run: |
          mkdir release
          cp built/*/[Tt]ablekeep* release
          cat built/*/SHA256SUMS >release/SHA256SUMS
          (cd release && sha256sum --check SHA256SUMS)
          [[ $GITHUB_REF_NAME =~ ^v[0-9.]+$ ]] && early=false || early=true
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$early"
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
