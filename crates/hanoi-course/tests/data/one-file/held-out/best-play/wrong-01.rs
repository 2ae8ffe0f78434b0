// expect: fail at 16: the loop leaves out the last move
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match game {
        Game::Over(value) => *value,
        Game::Choice(children) => {
            let mut best = best_score(&children[0], !max_moves);
            for i in 1..children.len() - 1 {
                let value = best_score(&children[i], !max_moves);
                best = if max_moves {
                    best.max(value)
                } else {
                    best.min(value)
                };
            }
            best
        }
    }
}
