// expect: pass
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match game {
        Game::Over(score) => *score,
        Game::Choice(moves) => {
            let scores = moves.iter().map(|next| best_score(next, !max_moves));
            if max_moves {
                scores.max().unwrap()
            } else {
                scores.min().unwrap()
            }
        }
    }
}
