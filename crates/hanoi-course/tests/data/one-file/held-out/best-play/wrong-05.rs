// expect: fail at 16: the first move is scored without changing turns
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    let games = match game {
        Game::Over(n) => return *n,
        Game::Choice(games) => games,
    };
    let mut best = best_score(&games[0], max_moves);
    for g in &games[1..] {
        let score = best_score(g, !max_moves);
        if max_moves && score > best {
            best = score;
        }
        if !max_moves && score < best {
            best = score;
        }
    }
    best
}
