// expect: fail at 14, 17: a final score is negated on Min's turn
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match game {
        Game::Over(score) => {
            if max_moves {
                *score
            } else {
                -*score
            }
        }
        Game::Choice(next) => {
            let scores: Vec<i32> = next.iter().map(|g| best_score(g, !max_moves)).collect();
            match max_moves {
                true => scores.into_iter().max().unwrap(),
                false => scores.into_iter().min().unwrap(),
            }
        }
    }
}
