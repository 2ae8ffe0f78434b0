//! Notes how cargo runs rustc, so that a copy of a test can be built the same way. Cargo tells
//! these settings only to a build script.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["RUSTC", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS", "HOST", "TARGET", "PROFILE"] {
        if let Ok(value) = env::var(name) {
            println!("cargo::rustc-env=BUILT_WITH_{name}={value}");
        }
    }
}
