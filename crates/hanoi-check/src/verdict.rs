//! Plays a list of moves, and says what it amounts to.

use std::io;

use hanoi_towers::{MAX_DISKS, Move, MoveError, Peg, Position, Puzzle};
use hanoi_viz::moves_left;

use crate::reader::Listed;

/// This many moves are kept, to name the mistake by and to step through: all of 16 disks'.
/// After an illegal move, reading goes no further than that.
pub(crate) const KEPT_MOVES: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Shortest,
    Longer,
    /// With the fewest moves that would still be needed.
    Unsolved(u64),
    Illegal(Foul),
}

/// The first illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Foul {
    pub number: u64,
    pub listed: Listed,
    pub breach: Breach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Rule(MoveError),
    /// The move names another disk than this one, which is on top.
    NotOnTop(u32),
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub puzzle: Puzzle,
    /// After the last legal move.
    pub position: Position,
    /// `None` if reading stopped before the end.
    pub moves: Option<u64>,
    /// The first moves of the list.
    pub kept: Vec<Listed>,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Shortest => "shortest",
            Verdict::Longer => "longer",
            Verdict::Unsolved(_) => "unsolved",
            Verdict::Illegal(_) => "illegal",
        }
    }
}

/// The towers as the moves are played on them.
struct Referee {
    position: Position,
    moves: u64,
    /// The largest disk that a move has picked up.
    largest: u32,
    foul: Option<Foul>,
}

impl Referee {
    fn new(puzzle: Puzzle) -> Referee {
        Referee { position: puzzle.start(), moves: 0, largest: 0, foul: None }
    }

    #[inline]
    fn play(&mut self, listed: Listed) {
        self.moves += 1;
        if self.foul.is_some() {
            return;
        }
        let top = self.position.top(listed.step.from);
        self.largest = self.largest.max(top.unwrap_or(0));
        let breach = match top.zip(listed.disk) {
            Some((top, named)) if named != u64::from(top) => Some(Breach::NotOnTop(top)),
            _ => self.position.apply(listed.step).err().map(Breach::Rule),
        };
        self.foul = breach.map(|breach| Foul { number: self.moves, listed, breach });
    }
}

/// Judges the moves that `next_move` gives, for a tower that is to make the move `task`.
///
/// If `disks` is `None`, their number is worked out.
pub(crate) fn judge(
    mut next_move: impl FnMut() -> io::Result<Option<Listed>>,
    task: Move,
    disks: Option<u32>,
) -> io::Result<Judgement> {
    let puzzle_of = |disks: u32| Puzzle::new(disks, task.from, task.to).map_err(io::Error::other);
    // A tower of unknown height is played as the tallest. Disks that never move change nothing.
    let mut referee = Referee::new(puzzle_of(disks.unwrap_or(MAX_DISKS))?);
    let mut kept = Vec::new();
    let moves = loop {
        let Some(listed) = next_move()? else { break Some(referee.moves) };
        if kept.len() < KEPT_MOVES {
            kept.push(listed);
        } else if referee.foul.is_some() {
            break None;
        }
        referee.play(listed);
    };

    let whole_list = (moves == Some(kept.len() as u64)).then_some(&kept[..]);
    let puzzle = puzzle_of(disks.unwrap_or_else(|| count_disks(&referee, whole_list)))?;
    let pegs: Vec<Peg> =
        referee.position.pegs().into_iter().take(puzzle.disks() as usize).collect();
    let position = Position::from_pegs(&pegs);
    let verdict = match (referee.foul, moves_left(&position, task.to)) {
        (Some(foul), _) => Verdict::Illegal(foul),
        (None, 0) if referee.moves == puzzle.move_count() => Verdict::Shortest,
        (None, 0) => Verdict::Longer,
        (None, left) => Verdict::Unsolved(left),
    };
    Ok(Judgement { verdict, puzzle, position, moves, kept })
}

/// Returns the largest disk that moved. After a foul the towers tell no more, but the list may.
fn count_disks(referee: &Referee, whole_list: Option<&[Listed]>) -> u32 {
    let from_list = match whole_list.filter(|_| referee.foul.is_some()) {
        // Most wrong recursions still make 2ⁿ − 1 moves.
        Some(list) if (list.len() + 1).is_power_of_two() => (list.len() + 1).ilog2(),
        Some(list) => {
            let named = list.iter().filter_map(|listed| u32::try_from(listed.disk?).ok());
            named.filter(|&disk| disk <= MAX_DISKS).max().unwrap_or(1)
        }
        None => 0,
    };
    from_list.max(referee.largest)
}
