// expect: fail at 18, 19: the turn flips between sibling moves
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    match game {
        Game::Over(x) => *x,
        Game::Choice(list) => {
            let mut turn = max_moves;
            let mut results = Vec::new();
            for g in list {
                turn = !turn;
                results.push(best_score(g, turn));
            }
            results.sort();
            if max_moves {
                results[results.len() - 1]
            } else {
                results[0]
            }
        }
    }
}
