//! Names every path that has been released, with its type, so that moving one breaks the build.

use std::io::{self, Stdout, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use hanoi_check::tutor::{self, Exam, Rules};
use hanoi_check::{Mistake, Report};
use hanoi_towers::cli::{self, PuzzleArgs};
use hanoi_towers::record::{self, Event};
use hanoi_towers::{
    BrokenRule, Move, MoveError, Peg, Position, Puzzle, PuzzleError, Ring, RuleError, Tower,
};
use hanoi_viz::cli::{Look, Replay};
use hanoi_viz::{Picture, Step};

hanoi_check::cap_memory!();

type Checked = Result<(), Report>;
type Moved = Result<(), RuleError>;
type Moves = Vec<(u8, u8)>;
type OnTowers = dyn Fn(u32, &mut Tower, &mut Tower, &mut Tower) -> Moved;
type OnPegs<T> = dyn Fn(u32, u8, u8, u8) -> T;
type OneSize = dyn Fn(u8, u8, u8) -> String;
type Fill = fn(&mut dyn Write) -> io::Result<()>;
type Allows = fn(u8, u8) -> bool;
type Check = fn(&mut Exam) -> Checked;
type Code = fn() -> u8;
type Text = &'static str;

#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    look: Look,
}

/// Each line compiles only while that path has that type.
macro_rules! released {
    ($($path:expr => $type:ty;)*) => { $(let _: $type = $path;)* };
}

#[test]
fn lesson_1_keeps_its_paths() {
    released! {
        hanoi_string::hanoi => fn(u32, u8, u8, u8) -> String;
        hanoi_string::write_moves => fn(u32, u8, u8, u8, &mut Vec<u8>) -> io::Result<()>;
    }
    assert_eq!(hanoi_string::MAX_DISKS, 26_u32);
    assert!(hanoi_string::SOURCE.contains("pub fn hanoi"));
}

#[test]
fn lesson_2_keeps_its_paths() {
    released! {
        hanoi_towers::hanoi => fn(u32, &mut Tower, &mut Tower, &mut Tower) -> Moved;
        Ring::new => fn(u32) -> Ring;
        Ring::size => fn(&Ring) -> u32;
        Tower::new => fn() -> Tower;
        Tower::with_rings => fn(u32) -> Tower;
        Tower::take_ring => fn(&mut Tower) -> Result<Ring, RuleError>;
        Tower::place_ring => fn(&mut Tower, Ring) -> Moved;
        Tower::top => fn(&Tower) -> Option<u32>;
        Tower::sizes => fn(&Tower) -> Vec<u32>;
        RuleError::from => fn(BrokenRule) -> RuleError;
        RuleError::into_rule => fn(RuleError) -> BrokenRule;
        BrokenRule::EmptyTower => BrokenRule;
        BrokenRule::LargerOnSmaller { ring: Ring::new(2), top: 1 } => BrokenRule;
        Peg::from_number => fn(u8) -> Option<Peg>;
        Peg::number => fn(Peg) -> u8;
        Peg::index => fn(Peg) -> usize;
        Peg::third => fn(Peg, Peg) -> Peg;
        Move { from: Peg::Left, to: Peg::Right } => Move;
        Position::from_pegs => fn(&[Peg]) -> Position;
        Position::pegs => fn(&Position) -> Vec<Peg>;
        Position::towers => fn(&Position) -> &[Tower; 3];
        Position::stacks => fn(&Position) -> [Vec<u32>; 3];
        Position::top => fn(&Position, Peg) -> Option<u32>;
        Position::apply => fn(&mut Position, Move) -> Result<u32, MoveError>;
        [MoveError::SamePeg, MoveError::EmptyPeg] => [fn(Peg) -> MoveError; 2];
        MoveError::LargerOnSmaller { disk: 2, top: 1 } => MoveError;
        Puzzle::new => fn(u32, Peg, Peg) -> Result<Puzzle, PuzzleError>;
        Puzzle::disks => fn(Puzzle) -> u32;
        [Puzzle::from, Puzzle::to, Puzzle::spare] => [fn(Puzzle) -> Peg; 3];
        Puzzle::move_count => fn(Puzzle) -> u64;
        Puzzle::start => fn(Puzzle) -> Position;
        [Puzzle::first_half, Puzzle::second_half] => [fn(Puzzle) -> Puzzle; 2];
        Puzzle::middle_move => fn(Puzzle) -> Move;
        [PuzzleError::TooManyDisks(65), PuzzleError::SamePeg(Peg::Left)] => [PuzzleError; 2];
        record::start => fn(&[Tower]);
        record::stop => fn() -> Vec<Event>;
        Event::Take { tower: Some(0), size: Some(1) } => Event;
        Event::Place { tower: None, size: 1 } => Event;
        PuzzleArgs::puzzle => fn(PuzzleArgs) -> io::Result<Puzzle>;
        cli::parse::<Args> => fn() -> Args;
        cli::parse_disks => fn(&str) -> Result<u32, String>;
        cli::refusal => fn(String, String) -> io::Error;
        cli::exit_status => fn(io::Result<()>) -> ExitCode;
        cli::announce_long_run => fn(u64);
        cli::notice => fn(String);
    }
    assert_eq!(Peg::ALL, [Peg::Left, Peg::Middle, Peg::Right]);
    assert_eq!(hanoi_towers::MAX_DISKS, 64_u32);
    assert!(hanoi_towers::SOURCE.contains("pub fn hanoi"));
}

#[test]
fn lesson_3_keeps_its_paths() {
    released! {
        hanoi_viz::moves_left => fn(&Position, Peg) -> u64;
        Step::at => fn(Puzzle, u64) -> Option<Step>;
        Step::number => fn(&Step) -> u64;
        Step::disk => fn(&Step) -> Option<u32>;
        Step::last_move => fn(&Step) -> Option<Move>;
        Step::position => fn(&Step) -> &Position;
        Step::picture => fn(&Step) -> Picture;
        Picture::new => fn(&[Tower]) -> Picture;
        Picture::highlight => fn(Picture, RangeInclusive<u32>) -> Picture;
        Picture::peg_names => fn(Picture, &[String]) -> Picture;
        hanoi_viz::cli::main => fn() -> ExitCode;
        Look::write_to => fn(Look, Stdout, Fill) -> io::Result<()>;
        Replay::new => fn(Position, &[Move], [String; 3], &str) -> Replay;
        Replay::show => fn(Replay, Look) -> io::Result<()>;
    }
    assert!(!Look::default().is_ascii());
}

#[test]
fn tutor_keeps_its_paths() {
    released! {
        hanoi_check::cli::main => fn() -> ExitCode;
        Report::new => fn(Mistake, String) -> Report;
        [Report::fact, Report::ask] => [fn(Report, String) -> Report; 2];
        Report::because => fn(Report, Mistake, String) -> Report;
        Report::mistake => fn(&Report) -> Mistake;
        Report::diff => fn(Report, &str, &str) -> Report;
        Report::from => fn(tutor::Panic) -> Report;
        tutor::Panic::ask => fn(tutor::Panic, String) -> Report;
        tutor::examine => fn(Check);
        tutor::PEG_ORDERS => [[u8; 3]; 6];
        Exam::default => fn() -> Exam;
        Exam::call => fn(&mut Exam, Text, Code) -> Result<u8, tutor::Panic>;
        Exam::check_no_disks => fn(&mut Exam, Text, Code, u8) -> Checked;
        Exam::ask_at_limit => fn(&mut Exam, Text);
        Exam::check_moves => fn(&mut Exam, &str, &'static OnPegs<Moves>) -> Checked;
        Exam::check_text => fn(&mut Exam, &str, &'static OnPegs<String>) -> Checked;
        Exam::check_one_size => fn(&mut Exam, u32, &'static OneSize, &'static OneSize) -> Checked;
        Exam::check_towers => fn(&mut Exam, &str, &'static OnTowers) -> Checked;
        Rules::tower => fn(u32, u8, u8) -> Rules;
        Rules::position => fn(&[u8], u8) -> Rules;
        Rules::with_four_pegs => fn(Rules) -> Rules;
        Rules::only => fn(Rules, Text, Allows) -> Rules;
        Rules::fewest => fn(Rules, usize) -> Rules;
        Rules::judge => fn(&Rules, &[(u8, u8)]) -> Checked;
    }
    use Mistake::*;
    #[rustfmt::skip]
    let mistakes = [
        NotStarted, EndlessRecursion, EndlessLoop, OutOfMemory, TooMuchOutput, Panic, NoResult,
        WrongGoal, BaseCase, FirstCall, MiddleMove, SecondCall, MissingStep, StepOrder, ZeroDisks,
        TwoRingsInHand, Shortcut, TowerState, Format, IllegalMove, Unsolved, TooLong, WrongValue,
    ];
    let names = "not-started endless-recursion endless-loop out-of-memory too-much-output panic \
                 no-result wrong-goal base-case first-call middle-move second-call missing-step \
                 step-order zero-disks two-rings-in-hand shortcut tower-state format illegal-move \
                 unsolved too-long wrong-value";
    assert_eq!(mistakes.map(Mistake::name).join(" "), names);
}
