// expect: fail at 15, 17: best starts at 0, and the turn never changes
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match game {
        Game::Over(s) => *s,
        Game::Choice(gs) => {
            let mut best = 0;
            for g in gs.iter() {
                let s = best_score(g, max_moves);
                if max_moves {
                    best = std::cmp::max(best, s);
                } else {
                    best = std::cmp::min(best, s);
                }
            }
            best
        }
    }
}
