//! The homework's program. `cargo run` shows the moves of your `hanoi`, one for each Enter.

use std::process::{self, ExitCode};
use std::{env, io};

use anstream::println;
use hanoi_towers::{Move, Peg, Position};
use hanoi_viz::Picture;

fn main() -> ExitCode {
    let disks = env::args().nth(1).map_or(Ok(3), |text| text.parse::<u32>());
    let Ok(n @ 1..=64) = disks else {
        eprintln!("error: give a number of disks from 1 to 64, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    let mut position = Position::from_pegs(&vec![Peg::Left; n as usize]);
    println!("Start\n{}", Picture::new(position.towers()));

    ex10::hanoi(n, 1, 3, 2, &mut |disk, from, to| {
        wait_for_enter();
        println!("Disk {disk}: {from} --> {to}");
        if let Err(rule) = make_move(&mut position, from, to) {
            eprintln!("error: {rule}\ntip: `cargo test` says which line is wrong");
            process::exit(1);
        }
        println!("{}", Picture::new(position.towers()).highlight(disk..=disk));
    });
    ExitCode::SUCCESS
}

fn wait_for_enter() {
    eprint!("Enter: next, q: quit ");
    if !matches!(io::stdin().lines().next(), Some(Ok(line)) if line.trim() != "q") {
        process::exit(0);
    }
}

fn make_move(position: &mut Position, from: u8, to: u8) -> Result<u32, String> {
    let peg = |number: u8| Peg::from_number(number).ok_or(format!("there is no peg {number}"));
    position.apply(Move { from: peg(from)?, to: peg(to)? }).map_err(|rule| rule.to_string())
}
