#!/usr/bin/env bash
# Gradescope runs this once, as it builds its image. All that is slow or needs the network is here.
set -euo pipefail
cd "$(dirname "$0")"
export PATH="$HOME/.cargo/bin:$PATH"

if ! command -v cargo >/dev/null; then
    apt-get update
    apt-get install --yes build-essential curl
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
fi
cargo install --locked --debug --path crates/hanoi-course --root grader
cargo fetch --locked --manifest-path exercises/Cargo.toml
