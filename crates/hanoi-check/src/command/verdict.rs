//! Plays a list of moves, and says what it amounts to.

use std::io;

use hanoi_towers::cli::refusal;
use hanoi_towers::{MAX_DISKS, Move, Peg, Position, Puzzle};
use hanoi_viz::Step;

use crate::command::reader::Listed;
use crate::diagnosis::referee::{Referee, Verdict};

/// This many moves are kept, to name the mistake by and to step through: all of 16 disks'.
/// After an illegal move, reading goes no further than that.
pub(crate) const KEPT_MOVES: usize = 1 << 16;

pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub puzzle: Puzzle,
    /// After the last legal move.
    pub position: Position,
    /// `None` if reading stopped before the end.
    pub moves: Option<u64>,
    /// The first moves of the list.
    pub kept: Vec<Listed>,
    /// The first illegal move, as it is listed.
    pub culprit: Option<Listed>,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Shortest => "shortest",
            Verdict::Longer { .. } => "longer",
            Verdict::Unsolved => "unsolved",
            Verdict::Illegal(_) => "illegal",
        }
    }
}

/// Plays a move, if any disk that it names is the one on top.
#[inline]
fn play(referee: &mut Referee, Listed { step, disk, .. }: Listed, names: &[String; 3]) {
    let from = step.from.index();
    match (disk, referee.towers[from].top()) {
        (Some(named), Some(top)) if named != u64::from(top) && referee.foul.is_none() => {
            let peg = &names[from];
            let rule = format!("it names disk {named}, but disk {top} is on top of peg {peg}");
            referee.object(from, rule);
        }
        _ => referee.play(from, step.to.index()),
    }
}

/// Judges the moves that `next_move` gives, for a tower that is to make the move `task`.
///
/// If `disks` is `None`, their number is worked out. With `any_goal`, so is the goal.
pub(crate) fn judge(
    mut next_move: impl FnMut() -> io::Result<Option<Listed>>,
    mut task: Move,
    any_goal: bool,
    disks: Option<u32>,
    names: &[String; 3],
) -> io::Result<Judgement> {
    // A tower of unknown height is played as the tallest. Disks that never move change nothing.
    let start = vec![task.from.index(); disks.unwrap_or(MAX_DISKS) as usize];
    let mut referee = Referee::new(&start, names);
    let mut kept = Vec::new();
    let mut culprit = None;
    // The largest disk that a move has picked up.
    let mut largest = 0;
    let moves = loop {
        let listed = match next_move() {
            Ok(Some(listed)) => listed,
            Ok(None) => break Some(referee.moves),
            // Damage among the moves casts doubt on how they were read. A bad end doesn't.
            Err(error) if culprit.is_some() && error.kind() == io::ErrorKind::UnexpectedEof => {
                break None;
            }
            Err(error) => return Err(error),
        };
        if kept.len() < KEPT_MOVES {
            kept.push(listed);
        } else if culprit.is_some() {
            break None;
        }
        if culprit.is_none() {
            largest = largest.max(referee.towers[listed.step.from.index()].top().unwrap_or(0));
        }
        play(&mut referee, listed, names);
        if referee.foul.is_some() {
            culprit.get_or_insert(listed);
        }
    };

    let whole_list = if moves == Some(kept.len() as u64) { Some(&kept[..]) } else { None };
    let disks = disks.unwrap_or_else(|| largest.max(disks_in_list(&referee, whole_list)));
    let peg_of = |disk: u32| {
        let holds_it = |peg: &Peg| referee.towers[peg.index()].sizes().contains(&disk);
        Peg::ALL.into_iter().find(holds_it).expect("a refused move loses no disk")
    };
    if any_goal && disks > 0 {
        // Until the largest disk has moved, the first move tells where a shortest solution ends.
        let first = kept
            .first()
            .map(|listed| listed.step)
            .filter(|step| step.from == task.from && step.to != task.from);
        let aimed_at =
            first.map(|step| if disks % 2 == 1 { step.to } else { step.from.third(step.to) });
        task.to =
            Some(peg_of(disks)).filter(|&peg| peg != task.from).or(aimed_at).unwrap_or(task.to);
    }
    if let Some(count) =
        whole_list.filter(|_| culprit.is_some()).and_then(|list| solutions_in(list, task))
    {
        let problem = format!("the input holds several solutions, {count} one after another");
        return Err(refusal(problem, "run the program for one number of disks only"));
    }
    let puzzle = Puzzle::new(disks, task.from, task.to).map_err(io::Error::other)?;
    let position = Position::from_pegs(&(1..=disks).map(peg_of).collect::<Vec<Peg>>());
    let verdict = referee.verdict(disks, task.to.index(), || puzzle.move_count());
    Ok(Judgement { verdict, puzzle, position, moves, kept, culprit })
}

/// After a foul the towers tell no more about the number of disks, but the list may.
fn disks_in_list(referee: &Referee, whole_list: Option<&[Listed]>) -> u32 {
    match whole_list.filter(|_| referee.foul.is_some()) {
        // Most wrong recursions still make 2ⁿ − 1 moves.
        Some(list) if (list.len() + 1).is_power_of_two() => (list.len() + 1).ilog2(),
        Some(list) => {
            let named = list.iter().filter_map(|listed| u32::try_from(listed.disk?).ok());
            named.filter(|&disk| disk <= MAX_DISKS).max().unwrap_or(1)
        }
        None => 0,
    }
}

/// Returns how many whole solutions `list` is made of, if it is clearly several.
fn solutions_in(list: &[Listed], task: Move) -> Option<usize> {
    let mut sizes = Vec::new();
    let mut are_set_apart = true;
    let mut done = 0;
    while done < list.len() {
        let is_solution = |&disks: &u32| {
            let Ok(puzzle) = Puzzle::new(disks, task.from, task.to) else { return false };
            let right = (1..).map_while(|number| Step::at(puzzle, number)?.last_move());
            list[done..].iter().map(|listed| listed.step).take((1 << disks) - 1).eq(right)
        };
        let disks = (1..=KEPT_MOVES.ilog2()).rev().find(is_solution)?;
        are_set_apart &= done == 0 || list[done].line > list[done - 1].line + 1;
        sizes.push(disks);
        done += (1 << disks) - 1;
    }
    // A wrong recursion can repeat a small solution too, and a right one can make a move too many.
    let is_series = sizes.len() > 2 && sizes.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let is_clear = is_series || (are_set_apart && sizes[1..].iter().any(|&disks| disks > 1));
    is_clear.then_some(sizes.len())
}
