name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  native:
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built with, so these are the oldest runners.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, extension: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: tilemax${{ matrix.extension }}
    steps:
      - uses: actions/checkout@v5
      - name: Build the binary
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
      - name: Pack it
        run: |
          mkdir assets
          tar -czf "assets/tilemax-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v4
        with:
          name: assets-binary-${{ matrix.target }}
          path: assets
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --locked --release --target-dir target/python --out wheels
      - uses: actions/upload-artifact@v4
        with:
          name: assets-wheel-${{ matrix.target }}
          path: wheels

  portable:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the version
        run: |
          grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
          grep -F "\"version\": \"${GITHUB_REF_NAME#v}\"" npm/package.json
      - name: Point the installers at this release
        run: |
          mkdir assets
          release="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
          for installer in scripts/installers/*; do
            sed "s|@RELEASE@|$release|" "$installer" > "assets/${installer##*/}"
          done
      - run: npm pack --pack-destination ../assets
        working-directory: npm
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out assets
      - uses: actions/upload-artifact@v4
        with:
          name: assets-portable
          path: assets

  release:
    needs: [test, native, portable]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: assets-*
          merge-multiple: true
      - name: Make the release
        run: |
          sha256sum -- * > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: assets-binary-x86_64-unknown-linux-gnu
      - name: Export the site
        run: |
          tar -xzf tilemax-x86_64-unknown-linux-gnu.tar.gz
          ./tilemax serve --export site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
