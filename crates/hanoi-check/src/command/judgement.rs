//! Plays a list of moves, and says what it amounts to.

use std::io;

use hanoi_cli::text::{counted, refusal};
use hanoi_moves::{Listed, Reader};
use hanoi_towers::{MAX_DISKS, Move, Peg, Position, Puzzle};
use hanoi_viz::{Step, moves_left};

use crate::diagnosis::referee::Referee;
use crate::diagnosis::verdict::Verdict;

/// This many moves are kept, to name the mistake by and to step through: all of 16 disks'.
/// After an illegal move, reading goes no further than that.
const KEPT_MOVES: usize = 1 << 16;

pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub puzzle: Puzzle,
    /// After the last legal move.
    pub position: Position,
    /// `None` if reading stopped before the end.
    pub moves: Option<u64>,
    /// The first moves of the list.
    pub kept: Vec<Move>,
    pub names: [String; 3],
}

/// A list, as far as it was read and played.
struct Played {
    referee: Referee,
    kept: Vec<Listed>,
    is_read_to_the_end: bool,
    /// The largest disk that a move has picked up.
    largest: u32,
}

/// Judges the moves of a list, for a tower that is to make the move `task`.
///
/// If `disks` is `None`, their number is worked out. With `any_goal`, so is the goal.
pub(crate) fn judge(
    reader: &mut Reader<'_>,
    mut task: Move,
    any_goal: bool,
    disks: Option<u32>,
) -> io::Result<Judgement> {
    // A tower of unknown height is played as the tallest. Disks that never move change nothing.
    let Played { referee, kept, is_read_to_the_end, largest } =
        play(reader, task, disks.unwrap_or(MAX_DISKS))?;
    let moves = is_read_to_the_end.then_some(referee.moves);
    let illegal_list =
        (referee.foul.is_some() && moves == Some(kept.len() as u64)).then_some(&kept);
    let told = reader.notes.disks_told.as_ref().filter(|_| disks.is_none());
    let disks = disks.unwrap_or(largest.max(illegal_list.map_or(0, |list| disks_in(list))));

    let peg_of = |disk: u32| {
        let holds_it = |peg: &Peg| referee.towers[peg.index()].sizes().contains(&disk);
        Peg::ALL.into_iter().find(holds_it).expect("a refused move loses no disk")
    };
    if any_goal && disks > 0 {
        // Until the largest disk has moved, the first move tells where a shortest solution ends.
        task.to = match kept.first().map(on_pegs) {
            _ if peg_of(disks) != task.from => peg_of(disks),
            Some(Move { from, to }) if from != task.from || to == from => task.to,
            Some(first) if disks % 2 == 1 => first.to,
            Some(first) => first.from.third(first.to),
            None => task.to,
        };
    }
    if let Some(count) = illegal_list.and_then(|list| solutions_in(list, task)) {
        let problem = format!("the input holds several solutions, {count} one after another");
        return Err(refusal(problem, "run the program for one number of disks only"));
    }
    // An illegal move stays the first one, however many more disks lie under those that moved.
    let matters = |told: u32| told < largest || told > largest && referee.foul.is_none();
    if let Some((told, line, text)) = told.filter(|(told, ..)| matters(*told)) {
        let [said, moved] = [*told, largest].map(|disks| counted(disks, "disk"));
        let problem = format!("line {line} speaks of {said}, but the list moves {moved}: `{text}`");
        return Err(refusal(problem, format!("give --disks {told} or --disks {largest}")));
    }
    let puzzle = Puzzle::new(disks, task.from, task.to).map_err(io::Error::other)?;
    let position = Position::from_pegs(&(1..=disks).map(peg_of).collect::<Vec<Peg>>());
    let mut verdict = referee.verdict(disks, task.to.index(), || puzzle.move_count());
    if let Verdict::Unsolved { left, .. } = &mut verdict {
        *left = Some(moves_left(&position, task.to));
    }
    let kept = kept.iter().map(on_pegs).collect();
    Ok(Judgement {
        verdict,
        puzzle,
        position,
        moves,
        kept,
        names: reader.reading.pegs.names.clone(),
    })
}

fn play(reader: &mut Reader<'_>, task: Move, disks: u32) -> io::Result<Played> {
    let names = reader.reading.pegs.names.clone();
    let mut referee = Referee::new(&vec![task.from.index(); disks as usize], &names);
    let mut kept = Vec::new();
    let mut largest = 0;
    let is_read_to_the_end = loop {
        let was_legal = referee.foul.is_none();
        let listed = match reader.next_move() {
            Ok(Some(listed)) => listed,
            Ok(None) => break true,
            // Damage among the moves casts doubt on how they were read. A bad end doesn't.
            Err(error) if !was_legal && error.kind() == io::ErrorKind::UnexpectedEof => {
                break false;
            }
            Err(error) => return Err(error),
        };
        if kept.len() < KEPT_MOVES {
            kept.push(listed);
        } else if !was_legal {
            break false;
        }
        let Listed { from, to, .. } = listed;
        let top = referee.towers[from].top().filter(|_| was_legal);
        largest = largest.max(top.unwrap_or(0));
        match listed.disk.zip(top) {
            Some((named, top)) if named != u64::from(top) => {
                let peg = &names[from];
                let rule = format!("it names disk {named}, but disk {top} is on top of peg {peg}");
                referee.object(from, referee.step(from, to), rule);
            }
            _ => referee.play(from, to),
        }
        if let Some(foul) = &mut referee.foul {
            foul.line.get_or_insert(listed.line);
        }
    };
    Ok(Played { referee, kept, is_read_to_the_end, largest })
}

fn on_pegs(listed: &Listed) -> Move {
    Move { from: Peg::ALL[listed.from], to: Peg::ALL[listed.to] }
}

/// After a foul the towers tell no more about the number of disks, but the list may.
fn disks_in(list: &[Listed]) -> u32 {
    // Most wrong recursions still make 2ⁿ − 1 moves.
    if (list.len() + 1).is_power_of_two() {
        return (list.len() + 1).ilog2();
    }
    let named = list.iter().filter_map(|listed| u32::try_from(listed.disk?).ok());
    named.filter(|&disk| disk <= MAX_DISKS).max().unwrap_or(1)
}

/// Returns how many whole solutions `list` is made of, if it is clearly several.
fn solutions_in(list: &[Listed], task: Move) -> Option<usize> {
    let distance = |place: usize| list[place].line - list[place - 1].line;
    let usual_distance = (1..list.len()).map(distance).min()?.max(1);
    let mut sizes = Vec::new();
    let mut are_set_apart = true;
    let mut done = 0;
    while done < list.len() {
        let is_solution = |&disks: &u32| {
            let Ok(puzzle) = Puzzle::new(disks, task.from, task.to) else { return false };
            let right = (1..).map_while(|number| Step::at(puzzle, number)?.last_move());
            list[done..].iter().map(on_pegs).take((1 << disks) - 1).eq(right)
        };
        let disks = (1..=KEPT_MOVES.ilog2()).rev().find(is_solution)?;
        are_set_apart &= done == 0 || distance(done) > usual_distance;
        sizes.push(disks);
        done += (1 << disks) - 1;
    }
    // A wrong recursion can repeat a small solution too, and a right one can make a move too many.
    let is_series = sizes.len() > 2 && sizes.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let is_clear = is_series || (are_set_apart && sizes[1..].iter().any(|&disks| disks > 1));
    is_clear.then_some(sizes.len())
}
