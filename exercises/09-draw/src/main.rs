//! `cargo run` shows a solution with your `draw`, one move for each Enter.

use std::process::ExitCode;
use std::{env, io};

use hanoi_towers::{Peg, Puzzle};
use hanoi_viz::Step;

fn main() -> ExitCode {
    let disks = env::args().nth(1).map_or(Ok(3), |text| text.parse::<u32>());
    let Ok(n @ 1..=10) = disks else {
        eprintln!("error: give a number of disks from 1 to 10, as in `cargo run -- 3`");
        return ExitCode::from(2);
    };
    let puzzle = Puzzle::new(n, Peg::Left, Peg::Right).expect("ten disks are within the limit");
    let mut keyboard = io::stdin().lines();

    for step in (0..).map_while(|number| Step::at(puzzle, number)) {
        if step.number() > 0 {
            eprint!("Enter: next, q: quit ");
            if !matches!(keyboard.next(), Some(Ok(line)) if line.trim() != "q") {
                break;
            }
        }
        let stacks = step.position().stacks();
        let towers = stacks.map(|stack| stack.iter().map(|&size| size as usize).collect());
        println!("Move {}\n{}", step.number(), ex09::draw(&towers, n as usize));
    }
    ExitCode::SUCCESS
}
