//! `cargo run` prints what your `hanoi` returns. `cargo run -- 5` does so for five disks.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let disks = env::args().nth(1).map_or(Ok(3), |text| text.parse::<u32>());
    let Ok(n @ 1..=10) = disks else {
        eprintln!("error: give a number of disks from 1 to 10, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    print!("{}", ex04::hanoi(n, 1, 3, 2));
    ExitCode::SUCCESS
}
