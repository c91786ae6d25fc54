name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os == 'macOS'
        run: brew install postgresql@17 && echo "$(brew --prefix postgresql@17)/bin" >>"$GITHUB_PATH"
      # The window tests need X11, so these run all the others.
      - if: runner.os != 'Linux'
        run: cargo test --locked
