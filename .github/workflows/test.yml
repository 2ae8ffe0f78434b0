name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        # The newest Rust, and the oldest that Cargo.toml allows.
        rust: [stable, "1.85"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --no-self-update
      - run: cargo test --locked
      - run: cargo test --locked --test course
      - run: cargo test --locked -p "sol[5-9]*" --test "*"
      # The slow tests, but for the one that needs mdBook, and the scores that depend on the machine's speed.
      - run: cargo test --locked --lib --bins --test "*" -- --ignored --skip built_book --skip reports_point_at
