//! Explains a verdict as the exercises' tests would.

use hanoi_towers::{MoveError, Peg};
use hanoi_viz::{Picture, Step};

use crate::reader::Listed;
use crate::template::{self, Ending, Family, Observation, Signature};
use crate::verdict::{Breach, Foul, Judgement, Verdict};
use crate::{Mistake, Report};

/// Says what happened, in a sentence without its capital and its full stop.
pub(super) fn headline(judgement: &Judgement, names: &[String; 3]) -> String {
    let Judgement { verdict, puzzle, moves, .. } = judgement;
    let (moves, fewest) = (moves.unwrap_or_default(), puzzle.move_count());
    match *verdict {
        Verdict::Shortest => "the puzzle is solved in the fewest moves".to_string(),
        Verdict::Longer => format!("the puzzle is solved, but in {moves} moves and not {fewest}"),
        Verdict::Unsolved(left) => {
            let goal = &names[puzzle.to().index()];
            format!("it ends at move {moves}; getting to peg {goal} would take {left} more")
        }
        Verdict::Illegal(foul @ Foul { number, listed, .. }) => {
            let [from, to] = [listed.step.from, listed.step.to].map(|peg| &names[peg.index()]);
            let (line, rule) = (listed.line, rule(foul, names));
            format!("move {number} on line {line}, {from} --> {to}, breaks a rule: {rule}")
        }
    }
}

pub(super) fn rule(Foul { listed, breach, .. }: Foul, names: &[String; 3]) -> String {
    let from = &names[listed.step.from.index()];
    match breach {
        Breach::NotOnTop(top) => {
            format!("it names another disk than {top}, the top one on peg {from}")
        }
        Breach::Rule(MoveError::SamePeg(_)) => "a disk must go to another peg".to_string(),
        Breach::Rule(MoveError::EmptyPeg(_)) => format!("peg {from} has no disk to take"),
        Breach::Rule(error) => error.to_string(),
    }
}

/// Returns `None` for a shortest solution.
pub(super) fn report(judgement: &Judgement, names: &[String; 3], ascii: bool) -> Option<Report> {
    let Judgement { verdict, puzzle, position, moves, .. } = judgement;
    let (mistake, disk) = match *verdict {
        Verdict::Shortest => return None,
        Verdict::Longer => (Mistake::TooLong, None),
        Verdict::Unsolved(_) => (Mistake::Unsolved, None),
        Verdict::Illegal(foul) => (Mistake::IllegalMove, position.top(foul.listed.step.from)),
    };
    let mut picture = Picture::new(position.towers()).peg_names(names);
    if let Some(disk) = disk {
        picture = picture.highlight(disk..=disk);
    }
    let picture = if ascii { format!("{picture:#}") } else { picture.to_string() };
    let facts = Report::new(mistake, headline(judgement, names)).figure(picture);

    let is_on_spare = position.pegs().iter().all(|&peg| peg == puzzle.spare());
    if mistake == Mistake::Unsolved && is_on_spare && *moves == Some(puzzle.move_count()) {
        let spare = &names[puzzle.spare().index()];
        let cause = format!("it is a shortest solution, but to peg {spare}");
        let flag = format!("Many textbooks end there: if that is meant, add --to {spare}.");
        let question = "If not, do the function and its first call order the pegs alike?";
        return Some(facts.because(Mistake::WrongGoal, cause).fact(flag).ask(question));
    }
    let found = observe(judgement).map(|it| template::explanations(&[it], Family::Numbers));
    Some(template::explain(facts, &found.unwrap_or_default(), Signature::Unknown))
}

/// Returns `None` unless what went wrong is among the moves that were kept, and in their pegs.
fn observe(Judgement { verdict, puzzle, moves, kept, .. }: &Judgement) -> Option<Observation> {
    let ending = match verdict {
        // So few moves fit some mistake or other, whatever they are.
        _ if puzzle.disks() < 3 => return None,
        _ if *moves == Some(kept.len() as u64) => Ending::Returned,
        Verdict::Illegal(_) => Ending::CutShort,
        _ => return None,
    };
    let is_right = |(listed, number): (&Listed, u64)| {
        Step::at(*puzzle, number).and_then(|step| step.last_move()) == Some(listed.step)
    };
    let is_short = ending == Ending::Returned && *moves < Some(puzzle.move_count());
    if !is_short && kept.iter().zip(1..).all(is_right) {
        return None;
    }
    Some(Observation {
        disks: puzzle.disks(),
        pegs: [puzzle.from(), puzzle.to(), puzzle.spare()].map(Peg::number),
        moves: kept.iter().map(|it| (it.step.from.number(), it.step.to.number())).collect(),
        ending,
    })
}
