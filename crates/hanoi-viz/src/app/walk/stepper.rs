//! A place in a lesson's run, and the ways from it that a debugger has, backwards too.
//!
//! The lines run for 64 disks are too many to number with a `u64`. But each call makes exactly one
//! move, so a place is that move's number and a phase. Everything else is computed from those two.

use hanoi_towers::Puzzle;
use hanoi_walk::{Direction, Place, Run, Scene, SourceLine};

use super::lecture;
use super::slide::{Half, Lesson, Phase};
use crate::call::{Call, call_stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stepper {
    pub lesson: Lesson,
    pub puzzle: Puzzle,
    /// The number of the move that the current call makes itself.
    own_move: u64,
    pub phase: Phase,
}

impl Stepper {
    /// The line that makes move `number`. Move 0 is the start.
    pub fn at_move(lesson: Lesson, puzzle: Puzzle, number: u64) -> Stepper {
        let stepper = Stepper { lesson, puzzle, own_move: number, phase: Phase::Move };
        if number == 0 { stepper.far_end(Direction::Back) } else { stepper }
    }

    /// The calls that are under way, outermost first, each with how far it has got.
    pub fn stack(self) -> Vec<(Call, Phase)> {
        let calls = call_stack(self.puzzle, self.own_move);
        let waiting = calls.windows(2).map(|pair| {
            let half = if pair[1] == pair[0].first() { Half::First } else { Half::Second };
            (pair[0], Phase::Call(half))
        });
        waiting.chain([(self.call(), self.phase)]).collect()
    }

    /// The innermost call.
    pub fn call(self) -> Call {
        // A call for no disks makes no move, and only the outermost can be such a one.
        call_stack(self.puzzle, self.own_move).pop().unwrap_or(Call::root(self.puzzle))
    }

    fn edge_of(self, call: Call, direction: Direction) -> Stepper {
        let script = self.lesson.script(call.puzzle.disks());
        let phase = match direction {
            Direction::Forward => script[script.len() - 1],
            Direction::Back => script[0],
        };
        Stepper { own_move: call.own_move(), phase, ..self }
    }

    fn callee(self, half: Half) -> Call {
        match half {
            Half::First => self.call().first(),
            Half::Second => self.call().second(),
        }
    }
}

impl Place for Stepper {
    fn run(self) -> Run {
        let line = |(code, number): (&str, usize)| SourceLine { number, code: code.to_string() };
        let (lesson, legend) = match self.lesson {
            Lesson::String => (1, "n disks go from peg fr to peg to. Peg h is the helper."),
            Lesson::Towers => {
                (2, "n rings go from src, the source, to dst, the destination. spr is the spare.")
            }
        };
        Run {
            name: format!("Lesson {lesson}: {}", self.lesson.frame(self.puzzle)),
            source: self.lesson.source().into_iter().zip(1..).map(line).collect(),
            legend,
            ..Run::default()
        }
    }

    fn scene(self) -> Scene {
        lecture::scene(self.lesson, self.puzzle, &self.stack())
    }

    fn step_in(self, direction: Direction) -> Stepper {
        match (self.phase, direction) {
            (Phase::Call(half), Direction::Forward) => {
                self.edge_of(self.callee(half), Direction::Back)
            }
            (Phase::Resume(half), Direction::Back) => {
                self.edge_of(self.callee(half), Direction::Forward)
            }
            _ => self.step_over(direction),
        }
    }

    fn step_over(self, direction: Direction) -> Stepper {
        let script = self.lesson.script(self.call().puzzle.disks());
        let next = match direction {
            Direction::Forward => {
                script.windows(2).find(|pair| pair[0] == self.phase).map(|pair| pair[1])
            }
            Direction::Back => {
                script.windows(2).find(|pair| pair[1] == self.phase).map(|pair| pair[0])
            }
        };
        next.map_or_else(|| self.step_out(direction), |phase| Stepper { phase, ..self })
    }

    fn step_out(self, direction: Direction) -> Stepper {
        let [.., (caller, Phase::Call(half)), _] = self.stack()[..] else {
            return self.far_end(direction);
        };
        let phase = match direction {
            Direction::Forward => Phase::Resume(half),
            Direction::Back => Phase::Call(half),
        };
        Stepper { own_move: caller.own_move(), phase, ..self }
    }

    fn next_move(self, direction: Direction) -> Stepper {
        let end = self.far_end(direction);
        let mut stepper = self.step_in(direction);
        while stepper.phase != Phase::Move && stepper != end {
            stepper = stepper.step_in(direction);
        }
        stepper
    }

    fn far_end(self, direction: Direction) -> Stepper {
        self.edge_of(Call::root(self.puzzle), direction)
    }

    fn move_count(self) -> u64 {
        self.puzzle.move_count()
    }

    fn go_to_move(self, number: u64) -> Stepper {
        Stepper::at_move(self.lesson, self.puzzle, number)
    }
}
