#!/usr/bin/env bash
# Gradescope runs this once, as it builds its image. All that is slow or needs the network is here.
set -euo pipefail
cd "$(dirname "$0")"
version=1.95.0

# Rust goes into this folder, where a user other than root can read it.
if rustc --version 2>/dev/null | grep --quiet --fixed-strings " $version "; then
    sysroot=$(rustc --print sysroot)
else
    apt-get update
    apt-get install --yes build-essential curl
    export RUSTUP_HOME="$PWD/rustup" CARGO_HOME="$PWD/rustup/cargo"
    curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$version"
    sysroot=$("$CARGO_HOME/bin/rustc" --print sysroot)
fi
mkdir -p rust
cp -RL "$sysroot/bin" "$sysroot/lib" rust
export PATH="$PWD/rust/bin:$PATH"

cargo install --locked --debug --path crates/hanoi-course --root grader
cargo vendor --locked --manifest-path exercises/Cargo.toml vendor >/dev/null
rm -rf target rustup
mkdir -p cargo
cat >cargo/config.toml <<CONFIG
net.offline = true
source.crates-io.replace-with = "vendored"
source.vendored.directory = "$PWD/vendor"
CONFIG

# Grading the stubs builds the tests' libraries, which each submission then finds ready.
rm -rf libraries
env -i PATH="$PWD/rust/bin:/usr/bin:/bin" CARGO_HOME="$PWD/cargo" \
    grader/bin/hanoi-course grade exercises --only {{graded}} --unconfined --libraries libraries
chmod -R a+rX .
