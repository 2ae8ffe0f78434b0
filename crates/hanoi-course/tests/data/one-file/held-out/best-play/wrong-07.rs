// expect: fail at 23: the remaining moves are chosen among by the other player
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match game {
        Game::Over(n) => *n,
        Game::Choice(moves) => pick(moves, max_moves),
    }
}

fn pick(moves: &[Game], max_moves: bool) -> i32 {
    let first = best_score(&moves[0], !max_moves);
    if moves.len() == 1 {
        return first;
    }
    let rest = pick(&moves[1..], !max_moves);
    if max_moves {
        first.max(rest)
    } else {
        first.min(rest)
    }
}
