//! `cargo run` shows the towers before and after your `hanoi`. `cargo run -- 5` uses five rings.

use std::env;
use std::process::ExitCode;

use anstream::println;
use hanoi_towers::Tower;
use hanoi_viz::Picture;

fn main() -> ExitCode {
    let Some(n) = number_of_disks() else {
        eprintln!("error: give a number of disks from 1 to 10, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    let mut towers = [Tower::with_rings(n), Tower::new(), Tower::new()];
    println!("Before:\n{}\n", Picture::new(&towers));

    let [src, spr, dst] = &mut towers;
    let result = ex08::hanoi(n, src, spr, dst);
    println!("After:\n{}", Picture::new(&towers));

    if let Err(error) = result {
        eprintln!("error: {error}\ntip: `cargo test` looks for the line that is wrong");
        return ExitCode::FAILURE;
    }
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
