// expect: fail at 13, 15, 17, 25, 26: takes the extreme of all final scores, so the opponent never chooses
//! Exercise 23: The score with best play. The task is in `README.md`.

/// A position in a game, with all that can follow it.
pub enum Game {
    Over(i32),
    Choice(Vec<Game>),
}

/// Returns the final score of `game` if both players play their best. Max starts if `max_moves`.
pub fn best_score(game: &Game, max_moves: bool) -> i32 {
    let mut scores = Vec::new();
    collect(game, &mut scores);
    if max_moves {
        *scores.iter().max().unwrap()
    } else {
        *scores.iter().min().unwrap()
    }
}

fn collect(game: &Game, scores: &mut Vec<i32>) {
    match game {
        Game::Over(s) => scores.push(*s),
        Game::Choice(games) => {
            for g in games {
                collect(g, scores);
            }
        }
    }
}
