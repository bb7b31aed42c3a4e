name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          # With the C runtime linked in, the program needs nothing installed.
          - { os: windows-latest, name: windows-x86_64, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: source .ci/rust
      - run: cargo test --locked
      - run: cargo test --locked --test commands -- --ignored mark_of_the_web
        if: runner.os == 'Windows'
      - run: cargo build --release --locked
      - name: Pack it with its licences
        run: |
          name=sudoku-sheets-${{ matrix.name }}
          mkdir -p "$name" packed
          cp README*.md CHANGELOG.md LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/sudoku-sheets.exe "$name" && 7z a "packed/$name.zip" "$name"
          else
            cp target/release/sudoku-sheets "$name" && tar czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed/*
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: source .ci/rust
      - run: node src/page/build.mjs
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/page/sudoku-sheets.html
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
