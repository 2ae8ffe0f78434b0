//! Prints what the lecture's function does to its towers, whatever an edit has made of it.

use std::io::{self, BufWriter, Stdout, Write};
use std::process::{self, ExitCode};

use hanoi_cli::command::{announce_long_run, complain, notice};
use hanoi_cli::text::counted;

use super::observer::{self, Event, Observing};
use crate::{Move, Peg, Puzzle, RuleError, Tower};

/// Past this many rings, `--quiet` is silent for long enough to look stuck.
const SLOW_RINGS: u32 = 32;

/// Prints one run. Towers are given to it in the order `src`, `spr`, `dst`.
pub struct Printer {
    puzzle: Puzzle,
    places_before: u64,
    /// `None` if only the end is printed.
    observing: Option<Observing>,
}

/// Prints a row for each move. The function has the towers, so this keeps a copy of their sizes.
struct Rows {
    pegs: [Peg; 3],
    stacks: [Vec<u32>; 3],
    taken_from: Peg,
    out: BufWriter<Stdout>,
}

impl Printer {
    /// Prints the start, and from now on each move. If it `is_quiet`, it prints only the end.
    pub fn start(puzzle: Puzzle, towers: [&Tower; 3], is_quiet: bool) -> Printer {
        let moves = puzzle.move_count();
        let mut observing = None;
        if !is_quiet {
            announce_long_run(moves);
            let stacks = stacks(puzzle, towers);
            let out = BufWriter::new(io::stdout());
            let mut rows = Rows { pegs: pegs(puzzle), stacks, taken_from: puzzle.from(), out };
            rows.print("start");
            observing = Some(observer::observe(towers, move |event| rows.follow(event)));
        } else if puzzle.disks() > SLOW_RINGS {
            notice(format!(
                "--quiet makes all {moves} moves before it prints anything; Ctrl-C stops it"
            ));
        }
        Printer { puzzle, places_before: observer::places(), observing }
    }

    /// Prints how the run has ended. Only an edited `lecture.rs` can fail.
    ///
    /// # Errors
    ///
    /// If a write fails.
    pub fn finish(
        self,
        towers: [&Tower; 3],
        result: Result<(), RuleError>,
    ) -> io::Result<ExitCode> {
        let Printer { puzzle, places_before, observing } = self;
        let stacks = stacks(puzzle, towers);
        match observing {
            Some(observing) => drop(observing),
            None => writeln!(io::stdout(), "{:?} {:?} {:?}", stacks[0], stacks[1], stacks[2])?,
        }
        if let Err(rule) = result {
            complain(format!("the function in lecture.rs broke a rule: {rule}"));
            return Ok(ExitCode::FAILURE);
        }
        writeln!(io::stdout(), "{}", counted(observer::places() - places_before, "move"))?;
        let goal = puzzle.to();
        if stacks[goal.index()].len() != puzzle.disks() as usize {
            complain(format!("the function in lecture.rs did not bring every ring to peg {goal}"));
            return Ok(ExitCode::FAILURE);
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Rows {
    fn follow(&mut self, event: Event) {
        match event {
            Event::Take { tower: Some(tower), .. } => {
                self.taken_from = self.pegs[tower];
                self.stacks[self.taken_from.index()].pop();
            }
            Event::Place { tower: Some(tower), size } => {
                let step = Move { from: self.taken_from, to: self.pegs[tower] };
                let stack = &mut self.stacks[step.to.index()];
                // A ring that the tower is about to refuse makes no move.
                if stack.last().is_none_or(|&top| top >= size) {
                    stack.push(size);
                    self.print(&format!("ring {size}: {step}"));
                }
            }
            _ => {}
        }
    }

    /// A `RuleError` can't say that printing failed, so in that case the program ends right here.
    fn print(&mut self, label: &str) {
        let [left, middle, right] = &self.stacks;
        match writeln!(self.out, "{label:<18}{left:?} {middle:?} {right:?}") {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
            Err(error) => {
                complain(error);
                process::exit(2)
            }
        }
    }
}

fn pegs(puzzle: Puzzle) -> [Peg; 3] {
    [puzzle.from(), puzzle.spare(), puzzle.to()]
}

/// Returns the rings on pegs 1, 2 and 3.
fn stacks(puzzle: Puzzle, towers: [&Tower; 3]) -> [Vec<u32>; 3] {
    let mut stacks: [Vec<u32>; 3] = Default::default();
    for (peg, tower) in pegs(puzzle).into_iter().zip(towers) {
        stacks[peg.index()] = tower.sizes();
    }
    stacks
}
