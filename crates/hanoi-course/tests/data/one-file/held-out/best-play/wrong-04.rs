// expect: fail at 18, 19: returns at the first move that ends the game, without comparing it
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    let mut best = if max_moves { i32::MIN } else { i32::MAX };
    if let Game::Over(score) = game {
        return *score;
    }
    if let Game::Choice(options) = game {
        for option in options {
            if let Game::Over(score) = option {
                return *score;
            }
            let score = best_score(option, !max_moves);
            if (max_moves && score > best) || (!max_moves && score < best) {
                best = score;
            }
        }
    }
    best
}
