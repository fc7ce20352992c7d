# docs/installing.md says how a release is made.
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
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # zig links against glibc 2.17, so that these run on a Linux older than the runner's.
          - target: x86_64-unknown-linux-gnu
            system: ubuntu-24.04
            maturin-flags: --zig --compatibility manylinux2014
          - target: aarch64-unknown-linux-gnu
            system: ubuntu-24.04-arm
            maturin-flags: --zig --compatibility manylinux2014
          - target: x86_64-apple-darwin
            system: macos-15-intel
          - target: aarch64-apple-darwin
            system: macos-15
          - target: x86_64-pc-windows-msvc
            system: windows-2025
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: 1.95.0
      # Otherwise hanoi.exe needs the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Rust and maturin
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          python -m pip install "maturin[zig]>=1.17,<2"
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - name: Test
        run: cargo test --locked
      - name: Build the wheel
        run: maturin build --target "$TARGET" --out dist ${{ matrix.maturin-flags }}
      - name: Smoke-test the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          python tests/smoke.py hanoi
      - name: Make the archive, and smoke-test it
        run: .ci/archive "target/$TARGET/dist" "dist/hanoi-$GITHUB_REF_NAME-$TARGET"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Build the page
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          web/build
      - name: Take the course in it
        run: |
          cargo build --locked
          CHROMIUM=$(command -v google-chrome) node --test web/tests/course.test.js web/tests/links.test.js
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: web/dist/hanoi.html
          if-no-files-found: error

  attach:
    needs: [build, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the files and their checksums to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hanoi* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes hanoi* SHA256SUMS

  publish-page:
    if: vars.PUBLISH_PAGE == 'true'
    needs: attach
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: page
          path: site
      - run: cp site/hanoi.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
