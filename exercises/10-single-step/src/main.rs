//! The homework's program. `cargo run` shows the moves of your `hanoi`, one for each Enter.

use std::process::{self, ExitCode};
use std::{env, io};

use anstream::println;
use hanoi_towers::{Move, Peg, Position};
use hanoi_viz::Picture;

fn main() -> ExitCode {
    let Some(n) = number_of_disks() else {
        eprintln!("error: give a number of disks from 1 to 64, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    let mut position = Position::from_pegs(&vec![Peg::Left; n as usize]);
    println!("Start\n{}", Picture::new(position.towers()));

    ex10::hanoi(n, 1, 3, 2, &mut |disk, from, to| {
        if !user_wants_more() {
            process::exit(0);
        }
        println!("Disk {disk}: {from} --> {to}");
        if let Err(rule) = make_move(&mut position, from, to) {
            eprintln!("error: {rule}\ntip: `cargo test` looks for the line that is wrong");
            process::exit(1);
        }
        println!("{}", Picture::new(position.towers()).highlight(disk..=disk));
    });
    ExitCode::SUCCESS
}

/// Waits for Enter. Returns `false` after a `q`, or at the end of the input.
fn user_wants_more() -> bool {
    eprint!("Enter: next, q: quit ");
    match io::stdin().lines().next() {
        Some(Ok(line)) => line.trim() != "q",
        _ => false,
    }
}

/// Makes the move, or says why it can't be made.
fn make_move(position: &mut Position, from: u8, to: u8) -> Result<u32, String> {
    let from = Peg::from_number(from).ok_or(format!("there is no peg {from}"))?;
    let to = Peg::from_number(to).ok_or(format!("there is no peg {to}"))?;
    position.apply(Move { from, to }).map_err(|rule| rule.to_string())
}

/// Returns the number after `cargo run --`, or 3 if there is none.
fn number_of_disks() -> Option<u32> {
    let Some(text) = env::args().nth(1) else {
        return Some(3);
    };
    match text.parse() {
        Ok(n) if (1..=64).contains(&n) => Some(n),
        _ => None,
    }
}
