//! `cargo run` shows the towers before and after your `hanoi`. `cargo run -- 5` uses five rings.

use std::env;
use std::process::ExitCode;

use anstream::println;
use hanoi_towers::Tower;
use hanoi_viz::Picture;

fn main() -> ExitCode {
    let disks = env::args().nth(1).map_or(Ok(3), |text| text.parse::<u32>());
    let Ok(n @ 1..=10) = disks else {
        eprintln!("error: give a number of disks from 1 to 10, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    let mut towers = [Tower::with_rings(n), Tower::new(), Tower::new()];
    println!("Before:\n{}\n", Picture::new(&towers));

    let [src, spr, dst] = &mut towers;
    let result = ex08::hanoi(n, src, spr, dst);
    println!("After:\n{}", Picture::new(&towers));

    if let Err(error) = result {
        eprintln!("error: {error}\ntip: `cargo test` says which line is wrong");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
