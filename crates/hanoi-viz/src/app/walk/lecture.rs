//! What there is to show at each place in a lesson's run.

use std::fmt::Display;

use hanoi_cli::text::counted;
use hanoi_towers::Puzzle;
use hanoi_walk::{Frame, Question, QuizArgument, Scene, Value};

use super::slide::Half::{First, Second};
use super::slide::{Lesson, Phase};
use crate::call::{Call, position_after};
use crate::{Picture, Step};

/// A text with more moves than this is shown by its start and its end.
const WHOLE_TEXT: u64 = 15;

/// `stack` has the calls that are under way, outermost first, each with how far it has got.
pub(super) fn scene(lesson: Lesson, puzzle: Puzzle, stack: &[(Call, Phase)]) -> Scene {
    let (call, phase) = stack[stack.len() - 1];
    let n = call.puzzle.disks();
    let frame = |(waiting, phase): (Call, Phase)| Frame {
        line: lesson.line(waiting.puzzle.disks(), phase),
        state: match phase {
            _ if waiting == call => "running",
            Phase::Call(First) => "waits for its first call",
            _ => "waits for its second call",
        },
        ..lesson.frame(waiting.puzzle)
    };
    let scene = Scene {
        line: lesson.line(n, phase),
        frames: stack.iter().copied().map(frame).collect(),
        move_number: (phase == Phase::Move).then(|| call.own_move()),
        question: question(lesson, call.puzzle, phase),
        ..Scene::default()
    };
    let picture = |moves: u64| {
        let roles = lesson.parameters(call.puzzle).map(|(name, peg)| (name, peg.index()));
        Picture::new(position_after(puzzle, moves).towers()).roles(&roles)
    };
    let total = puzzle.move_count();

    if lesson == Lesson::String {
        let disks = counted(puzzle.disks(), "disk");
        return Scene {
            title: match n {
                0 => format!("Lesson 1  {disks}"),
                _ => format!("Lesson 1  {disks}  call for move {} of {total}", call.own_move()),
            },
            pictures: vec![
                ("before this call".into(), Box::new(picture(call.moves_before))),
                ("after this call".into(), Box::new(picture(call.last_move()).highlight(1..=n))),
            ],
            narration: narrate_string(call, phase),
            values: strings(call.puzzle, phase),
            ..scene
        };
    }
    let moves = moves_made(call, phase);
    let picture = match phase {
        Phase::Move => picture(moves).highlight(n..=n),
        Phase::Resume(_) => picture(moves).highlight(1..=n - 1),
        _ => picture(moves),
    };
    Scene {
        title: format!("Lesson 2  {}  move {moves} of {total}", counted(puzzle.disks(), "ring")),
        pictures: vec![(String::new(), Box::new(picture))],
        narration: narrate_towers(call, phase),
        ..scene
    }
}

/// Asks for the next move.
pub fn move_question(from: impl Display, to: impl Display) -> Question {
    question_for_pegs("Which move is next?", from, to)
}

fn question_for_pegs(question: &str, from: impl Display, to: impl Display) -> Question {
    let spellings = ["", " ", "-", ">", "->", " to "].map(|between| format!("{from}{between}{to}"));
    Question::of_value(format!("{question} Type its two pegs:"), &format!("{from} --> {to}"))
        .or(spellings)
}

fn question(lesson: Lesson, call: Puzzle, phase: Phase) -> Option<Question> {
    let shown = lesson.frame(call);
    match phase {
        // Lesson 1 writes a call's own move last, long after the moves that are played around it.
        Phase::Move if lesson == Lesson::String => {
            let question = format!("Which move does {shown} write itself?");
            Some(question_for_pegs(&question, call.from(), call.to()))
        }
        Phase::Move => Some(move_question(call.from(), call.to())),
        Phase::Enter => {
            let mut arguments = vec![QuizArgument::new("n", call.disks())];
            arguments
                .extend(lesson.parameters(call).map(|(name, peg)| QuizArgument::new(name, peg)));
            Some(Question::of_call("hanoi", arguments, shown.to_string()))
        }
        _ => None,
    }
}

fn moves_made(call: Call, phase: Phase) -> u64 {
    match phase {
        Phase::Enter | Phase::Test(First) | Phase::Call(First) => call.moves_before,
        Phase::Resume(First) => call.first().last_move(),
        Phase::Move | Phase::Test(Second) | Phase::Call(Second) => call.own_move(),
        Phase::Resume(Second) | Phase::Return => call.last_move(),
    }
}

// A coming call or move is told by the parameters' names only. The numbers are for the quiz to ask.
fn narrate_towers(call: Call, phase: Phase) -> String {
    let Call { puzzle, .. } = call;
    let n = puzzle.disks();
    let from = puzzle.from();
    let spare = puzzle.spare();
    let to = puzzle.to();
    let rings = counted(n, "ring");
    let smaller = counted(n.saturating_sub(1), "ring");
    match phase {
        Phase::Enter if n == 0 => "There are no rings, so this function is not called.".into(),
        Phase::Enter => format!("A new call: move {rings} from peg {from} to peg {to}."),
        Phase::Test(First) if n == 1 => "n is 1, so nothing is in the way: no first call.".into(),
        Phase::Test(Second) if n == 1 => "n is 1, so nothing is waiting: no second call.".into(),
        Phase::Test(First) => format!("n is {n}, so there is more on top of ring {n}."),
        Phase::Test(Second) => format!("n is {n}, so there is more waiting on spr."),
        Phase::Call(First) => format!("Step 1: trust a call to move {smaller} from src to spr."),
        Phase::Call(Second) => format!("Step 3: trust a call to move {smaller} from spr to dst."),
        Phase::Resume(First) => {
            format!("Back from the first call: it moved {smaller} to peg {spare}.")
        }
        Phase::Resume(Second) => {
            format!("Back from the second call: it moved {smaller} to peg {to}.")
        }
        Phase::Move => format!("Step 2: ring {n} moves, {}.", puzzle.middle_move()),
        Phase::Return => {
            format!("This call is done: it moved {rings} from peg {from} to peg {to}.")
        }
    }
}

fn narrate_string(call: Call, phase: Phase) -> String {
    let Call { puzzle, .. } = call;
    let n = puzzle.disks();
    let from = puzzle.from();
    let to = puzzle.to();
    let disks = counted(n, "disk");
    let smaller = counted(n.saturating_sub(1), "disk");
    let moves = |puzzle: Puzzle| counted(puzzle.move_count(), "move");
    match phase {
        Phase::Enter if n == 0 => "There are no disks, so this function is not called.".into(),
        Phase::Enter => {
            format!("A new call: find the text for {disks} from peg {from} to peg {to}.")
        }
        Phase::Test(_) if n == 1 => "n is 1: this is the base case.".to_string(),
        Phase::Test(_) => format!("n is {n}, so it needs two smaller solutions."),
        Phase::Call(First) => format!("Trust a call to find the text for {smaller} from fr to h."),
        Phase::Call(Second) => format!("Trust a call to find the text for {smaller} from h to to."),
        Phase::Resume(First) => {
            format!("Back from the first call. It gave help_sol1: {}.", moves(puzzle.first_half()))
        }
        Phase::Resume(Second) => {
            format!(
                "Back from the second call. It gave help_sol2: {}.",
                moves(puzzle.second_half())
            )
        }
        Phase::Move if n == 1 => format!(r#"It returns "{}\n"."#, puzzle.middle_move()),
        Phase::Move => {
            "It writes my_move: 1 move. That comes last, but is played in the middle.".into()
        }
        Phase::Return => {
            format!("It joins the three in playing order, and returns {}.", moves(puzzle))
        }
    }
}

/// Returns lesson 1's variables in playing order, as far as the current call has set them.
fn strings(call: Puzzle, phase: Phase) -> Vec<Value> {
    let one_disk = Puzzle::new(1, call.from(), call.to()).expect("the pegs differ");
    let value = |name: &str, puzzle: Puzzle| Value { name: name.to_string(), lines: lines(puzzle) };
    let first = || value("help_sol1", call.first_half());
    let second = || value("help_sol2", call.second_half());
    match phase {
        _ if call.disks() <= 1 => Vec::new(),
        Phase::Enter | Phase::Test(_) | Phase::Call(First) => Vec::new(),
        Phase::Resume(First) | Phase::Call(Second) => vec![first()],
        Phase::Resume(Second) => vec![first(), second()],
        Phase::Move | Phase::Return => vec![first(), value("my_move", one_disk), second()],
    }
}

/// Returns the lines of a puzzle's solution, which may be far too long to build.
fn lines(puzzle: Puzzle) -> Vec<String> {
    let line = |number: u64| Some(Step::at(puzzle, number)?.last_move()?.to_string());
    let count = puzzle.move_count();
    if count <= WHOLE_TEXT {
        return (1..=count).filter_map(line).collect();
    }
    (1..=5).filter_map(line).chain(["...".to_string()]).chain(line(count)).collect()
}
