//! `cargo run` prints what your `hanoi` returns. `cargo run -- 5` does so for five disks.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Some(n) = number_of_disks() else {
        eprintln!("error: give a number of disks from 1 to 10, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    print!("{}", ex04::hanoi(n, 1, 3, 2));
    ExitCode::SUCCESS
}

/// Returns the number after `cargo run --`, or 3 if there is none.
fn number_of_disks() -> Option<u32> {
    let Some(text) = env::args().nth(1) else {
        return Some(3);
    };
    match text.parse() {
        Ok(n) if (1..=10).contains(&n) => Some(n),
        _ => None,
    }
}
