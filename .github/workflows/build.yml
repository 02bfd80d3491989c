# Builds the program for each system, the wheels, the npm package and the web app. It publishes the
# app from main, which needs Pages set to "GitHub Actions", and attaches the rest to a tag's release.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ${{ matrix.runner }}
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: |
          apt-get install -y --no-install-recommends dpkg-dev file
          cpack --config build/test/CPackConfig.cmake -B dist
          for file in dist/*-Linux.tar.gz; do mv "$file" "${file%.tar.gz}-$(uname -m).tar.gz"; done
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.runner }}
          path: dist/wend*.*

  macos:
    runs-on: macos-15
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.0"
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build -DWEND_FETCH=all
      - run: cmake --build build --parallel 3
      - run: build/wend solve example:pilgrim | grep "22 steps, cost 0"
      - run: cpack --config build/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-macos
          path: dist/wend*.tar.gz

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates
          scripts/build-windows
      - run: cpack --config build/windows/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-windows
          path: dist/wend*.zip

  windows-test:
    needs: windows
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: dist-windows
      - run: 7z e wend*.zip -r wend.exe
      - run: WEND=wend.exe python -m unittest discover -s tests/windows

  wheels:
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2022]
    steps:
      - uses: actions/checkout@v4
      - uses: pypa/cibuildwheel@v3.0.0
      - uses: actions/upload-artifact@v4
        with:
          name: dist-wheel-${{ matrix.runner }}
          path: wheelhouse/*.whl

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with:
          name: dist-web
          path: |
            build/web/wend.html
            build/web/wend-*.tgz
      - run: mkdir site && cp build/web/wend.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish-app:
    if: github.ref == 'refs/heads/main'
    needs: [linux, web]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows-test, wheels, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
