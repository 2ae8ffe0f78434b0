//! Explains a verdict as the exercises' tests would.

use hanoi_towers::Peg;
use hanoi_viz::{Picture, Step, moves_left};

use crate::command::reader::Listed;
use crate::command::template::{self, Observation};
use crate::command::verdict::Judgement;
use crate::diagnosis::referee::{Foul, Verdict};
use crate::{Mistake, Report};

/// Says what happened, in a sentence without its capital and its full stop.
pub(super) fn headline(judgement: &Judgement, names: &[String; 3]) -> String {
    let Judgement { verdict, puzzle, position, moves, culprit, .. } = judgement;
    let moves = moves.unwrap_or_default();
    match verdict {
        Verdict::Shortest => "the puzzle is solved in the fewest moves".to_string(),
        Verdict::Longer { fewest } => {
            format!("the puzzle is solved, but in {moves} moves and not {fewest}")
        }
        Verdict::Unsolved => {
            let goal = &names[puzzle.to().index()];
            let left = moves_left(position, puzzle.to());
            format!("it ends at move {moves}; getting to peg {goal} would take {left} more")
        }
        Verdict::Illegal(Foul { number, rule, .. }) => {
            let Listed { step, line, .. } = culprit.expect("a foul is one of the listed moves");
            let from = &names[step.from.index()];
            let to = &names[step.to.index()];
            format!("move {number} on line {line}, {from} --> {to}, breaks a rule: {rule}")
        }
    }
}

/// Returns `None` for a shortest solution.
pub(super) fn report(judgement: &Judgement, names: &[String; 3], ascii: bool) -> Option<Report> {
    let Judgement { verdict, puzzle, position, moves, .. } = judgement;
    let (mistake, disk) = match verdict {
        Verdict::Shortest => return None,
        Verdict::Longer { .. } => (Mistake::TooLong, None),
        Verdict::Unsolved => (Mistake::Unsolved, None),
        Verdict::Illegal(foul) => (Mistake::IllegalMove, foul.disk),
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
    let found = observe(judgement).map(|seen| template::explanations(&seen));
    Some(template::explain(facts, &found.unwrap_or_default()))
}

/// Returns `None` unless what went wrong is among the moves that were kept, and in their pegs.
fn observe(Judgement { verdict, puzzle, moves, kept, .. }: &Judgement) -> Option<Observation> {
    let is_cut_short = match verdict {
        // So few moves fit some mistake or other, whatever they are.
        _ if puzzle.disks() < 3 => return None,
        _ if *moves == Some(kept.len() as u64) => false,
        Verdict::Illegal(_) => true,
        _ => return None,
    };
    let is_right = |(listed, number): (&Listed, u64)| {
        Step::at(*puzzle, number).and_then(|step| step.last_move()) == Some(listed.step)
    };
    let is_short = !is_cut_short && *moves < Some(puzzle.move_count());
    if !is_short && kept.iter().zip(1..).all(is_right) {
        return None;
    }
    Some(Observation {
        disks: puzzle.disks(),
        pegs: [puzzle.from(), puzzle.to(), puzzle.spare()].map(Peg::number),
        moves: kept
            .iter()
            .map(|listed| (listed.step.from.number(), listed.step.to.number()))
            .collect(),
        is_cut_short,
    })
}
