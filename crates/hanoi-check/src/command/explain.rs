//! Explains a verdict as the exercises' tests would.

use hanoi_towers::{Move, Peg};
use hanoi_viz::{Picture, Step};

use super::judgement::Judgement;
use super::template::{self, Observation};
use crate::diagnosis::verdict::Verdict;
use crate::{Mistake, Report};

/// Returns `None` for a shortest solution.
pub(super) fn report(judgement: &Judgement, ascii: bool) -> Option<Report> {
    let Judgement { verdict, puzzle, position, moves, names, .. } = judgement;
    let disk = verdict.foul().and_then(|foul| foul.disk);
    let picture = Picture::new(position.towers()).peg_names(names).with_moved(disk);
    let picture = if ascii { format!("{picture:#}") } else { picture.to_string() };
    let facts = verdict.report()?.figure(picture);

    let is_on_spare = position.pegs().iter().all(|&peg| peg == puzzle.spare());
    if facts.mistake() == Mistake::Unsolved && is_on_spare && *moves == Some(puzzle.move_count()) {
        let spare = &names[puzzle.spare().index()];
        let cause = format!("it is a shortest solution, but to peg {spare}");
        let flag = format!("Many textbooks end there: if that is meant, add --to {spare}.");
        let question = "If not, do the function and its first call order the pegs alike?";
        return Some(facts.with_causes(vec![(Mistake::WrongGoal, cause)]).fact(flag).ask(question));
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
    let is_right = |(&listed, number): (&Move, u64)| {
        Step::at(*puzzle, number).and_then(|step| step.last_move()) == Some(listed)
    };
    let is_short = !is_cut_short && *moves < Some(puzzle.move_count());
    if !is_short && kept.iter().zip(1..).all(is_right) {
        return None;
    }
    Some(Observation {
        disks: puzzle.disks(),
        pegs: [puzzle.from(), puzzle.to(), puzzle.spare()].map(Peg::number),
        moves: kept.iter().map(|step| (step.from.number(), step.to.number())).collect(),
        is_cut_short,
    })
}
