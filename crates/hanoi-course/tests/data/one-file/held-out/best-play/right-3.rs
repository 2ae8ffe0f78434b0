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
        Game::Choice(options) => best_of(options, max_moves),
    }
}

fn best_of(options: &[Game], max_moves: bool) -> i32 {
    if options.len() == 1 {
        return best_score(&options[0], !max_moves);
    }
    let (front, back) = options.split_at(options.len() / 2);
    let a = best_of(front, max_moves);
    let b = best_of(back, max_moves);
    if (a > b) == max_moves { a } else { b }
}
