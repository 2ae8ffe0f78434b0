// expect: fail at 16: Max's best so far starts at 0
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
            if max_moves {
                let mut highest = 0;
                for m in moves {
                    let s = best_score(m, false);
                    if s > highest {
                        highest = s;
                    }
                }
                highest
            } else {
                let mut lowest = i32::MAX;
                for m in moves {
                    let s = best_score(m, true);
                    if s < lowest {
                        lowest = s;
                    }
                }
                lowest
            }
        }
    }
}
