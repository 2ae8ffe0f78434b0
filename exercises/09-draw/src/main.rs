//! `cargo run` shows a solution with your `draw`, one move for each Enter.

use std::process::ExitCode;
use std::{env, io};

use hanoi_towers::{Peg, Puzzle};
use hanoi_viz::Step;

fn main() -> ExitCode {
    let Some(n) = number_of_disks() else {
        eprintln!("error: give a number of disks from 1 to 10, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    let puzzle = Puzzle::new(n, Peg::Left, Peg::Right).expect("ten disks are within the limit");

    for number in 0..=puzzle.move_count() {
        if number > 0 && !user_wants_more() {
            break;
        }
        let step = Step::at(puzzle, number).expect("the solution has this move");
        let mut towers = [Vec::new(), Vec::new(), Vec::new()];
        for (peg, stack) in step.position().stacks().into_iter().enumerate() {
            for size in stack {
                towers[peg].push(size as usize);
            }
        }
        println!("Move {number}\n{}", ex09::draw(&towers, n as usize));
    }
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
