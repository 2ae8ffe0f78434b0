//! What there is to show at one place in the run.

use hanoi_towers::Puzzle;

use super::Stepper;
use super::lesson::Half::{First, Second};
use super::lesson::{Lesson, Phase};
use crate::call::{Call, position_after};
use crate::step::counted;
use crate::{Picture, Step};

pub(crate) struct Scene {
    pub title: String,
    /// One picture, or one labelled `before` and one labelled `after`.
    pub pictures: Vec<(&'static str, Picture)>,
    /// What the current line does.
    pub narration: String,
    /// The index of the current line.
    pub line: usize,
    /// Outermost first.
    pub frames: Vec<Frame>,
    /// Lesson 1's variables, as far as the current call has set them.
    pub strings: Vec<(&'static str, Text)>,
}

/// One call on the stack.
pub(crate) struct Frame {
    pub call: String,
    /// The index of the line at which it is, or will resume.
    pub line: usize,
    pub state: &'static str,
}

/// The text of a puzzle's solution, which may be far too long to build.
#[derive(Clone, Copy)]
pub(crate) struct Text(Puzzle);

impl Text {
    pub fn size(self) -> String {
        counted(self.0.move_count(), "move")
    }

    /// Returns it as a Rust literal. If that is wider than `width`, the middle is left out.
    pub fn literal(self, width: usize) -> String {
        const MOVE_WIDTH: usize = r"1 --> 3\n".len();
        let line = |number: u64| Some(format!("{}\\n", Step::at(self.0, number)?.last_move()?));
        let first = |count: usize| (1..).map_while(line).take(count).collect::<String>();
        let count = self.0.move_count();
        let room = width.saturating_sub(2) / MOVE_WIDTH;
        if count <= room.max(1) as u64 {
            return format!("\"{}\"", first(room.max(1)));
        }
        let head = (width.saturating_sub(5) / MOVE_WIDTH).saturating_sub(1);
        format!("\"{}...{}\"", first(head), line(count).unwrap_or_default())
    }
}

impl Scene {
    pub fn at(stepper: Stepper) -> Scene {
        let Stepper { lesson, puzzle, phase, .. } = stepper;
        let call = stepper.call();
        let n = call.puzzle.disks();
        let picture = |moves: u64| {
            Picture::new(position_after(puzzle, moves).towers())
                .roles(lesson.parameters(call.puzzle))
        };
        let frame = |(call, phase): (Call, Phase)| Frame {
            call: lesson.call_text(call.puzzle),
            line: lesson.line(call.puzzle.disks(), phase),
            state: match phase {
                _ if call == stepper.call() => "running",
                Phase::Call(First) => "waits for its first call",
                _ => "waits for its second call",
            },
        };
        let (line, frames) =
            (lesson.line(n, phase), stepper.stack().into_iter().map(frame).collect());
        let (disks, total) = (puzzle.disks(), puzzle.move_count());

        match lesson {
            Lesson::String => Scene {
                title: match n {
                    0 => "Lesson 1  0 disks".to_string(),
                    _ => {
                        let disks = counted(disks, "disk");
                        format!("Lesson 1  {disks}  call for move {} of {total}", call.own_move())
                    }
                },
                pictures: vec![
                    ("before", picture(call.moves_before)),
                    ("after", picture(call.last_move()).highlight(1..=n)),
                ],
                narration: narrate_string(call, phase),
                strings: strings(call.puzzle, phase),
                line,
                frames,
            },
            Lesson::Towers => {
                let moves = moves_made(call, phase);
                let picture = match phase {
                    Phase::Move => picture(moves).highlight(n..=n),
                    Phase::Resume(_) => picture(moves).highlight(1..=n - 1),
                    _ => picture(moves),
                };
                Scene {
                    title: format!("Lesson 2  {}  move {moves} of {total}", counted(disks, "ring")),
                    pictures: vec![("", picture)],
                    narration: narrate_towers(call, phase),
                    strings: Vec::new(),
                    line,
                    frames,
                }
            }
        }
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
    let (n, from, spare, to) = (puzzle.disks(), puzzle.from(), puzzle.spare(), puzzle.to());
    let (rings, smaller) = (counted(n, "ring"), counted(n.saturating_sub(1), "ring"));
    match phase {
        Phase::Enter => format!("A new call: move {rings} from peg {from} to peg {to}."),
        Phase::Return if n == 0 => "There are no rings, so there is nothing to do.".to_string(),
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
    let (n, from, to) = (puzzle.disks(), puzzle.from(), puzzle.to());
    let (disks, smaller) = (counted(n, "disk"), counted(n.saturating_sub(1), "disk"));
    let literal = |puzzle: Puzzle| Text(puzzle).literal(68);
    match phase {
        Phase::Enter => {
            format!("A new call: find the text for {disks} from peg {from} to peg {to}.")
        }
        Phase::Return if n == 0 => "There are no disks, so it returns \"\".".to_string(),
        Phase::Test(_) if n == 1 => "n is 1: this is the base case.".to_string(),
        Phase::Test(_) => format!("n is {n}, so it needs two smaller solutions."),
        Phase::Call(First) => format!("Trust a call to find the text for {smaller} from fr to h."),
        Phase::Call(Second) => format!("Trust a call to find the text for {smaller} from h to to."),
        Phase::Resume(First) => "Back from the first call. Its text is now help_sol1.".to_string(),
        Phase::Resume(Second) => {
            "Back from the second call. Its text is now help_sol2.".to_string()
        }
        Phase::Move if n == 1 => format!("It returns {}.", literal(puzzle)),
        Phase::Move => "Its own move is written last, but it will be played in the middle.".into(),
        Phase::Return => {
            format!("It joins the three in playing order, and returns\n{}", literal(puzzle))
        }
    }
}

fn strings(call: Puzzle, phase: Phase) -> Vec<(&'static str, Text)> {
    let one_disk = Puzzle::new(1, call.from(), call.to()).expect("the pegs differ");
    let variables = [
        ("help_sol1", Text(call.first_half())),
        ("help_sol2", Text(call.second_half())),
        ("my_move", Text(one_disk)),
    ];
    let set = match phase {
        _ if call.disks() <= 1 => 0,
        Phase::Enter | Phase::Test(_) | Phase::Call(First) => 0,
        Phase::Resume(First) | Phase::Call(Second) => 1,
        Phase::Resume(Second) => 2,
        Phase::Move | Phase::Return => 3,
    };
    variables[..set].to_vec()
}
