// expect: fail at 15: Min's branch passes the turn to Min again
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match (game, max_moves) {
        (Game::Over(score), _) => *score,
        (Game::Choice(v), true) => v.iter().map(|g| best_score(g, false)).max().unwrap(),
        (Game::Choice(v), false) => v.iter().map(|g| best_score(g, false)).min().unwrap(),
    }
}
