// expect: pass
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    if max_moves {
        max_turn(game)
    } else {
        min_turn(game)
    }
}

fn max_turn(game: &Game) -> i32 {
    match game {
        Game::Over(n) => *n,
        Game::Choice(games) => {
            let mut best = i32::MIN;
            for g in games {
                best = best.max(min_turn(g));
            }
            best
        }
    }
}

fn min_turn(game: &Game) -> i32 {
    match game {
        Game::Over(n) => *n,
        Game::Choice(games) => {
            let mut best = i32::MAX;
            for g in games {
                best = best.min(max_turn(g));
            }
            best
        }
    }
}
