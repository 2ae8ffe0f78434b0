//! # The score with best play
//!
//! Two players, Max and Min, take turns in a game. A `Game` is either `Over`, with a final score,
//! or a `Choice` among the games that the possible moves lead to. A `Choice` is never empty.
//! Max wants the final score to be high, and Min wants it to be low. `best_score` returns the
//! final score if both play as well as they can. `max_moves` is true if it is Max's turn.
//!
//! ```text
//! game = Choice([Choice([Over(3), Over(5)]), Choice([Over(2), Over(9)])])
//!
//! best_score(&game, true)  == 3    // Min would answer the second move with 2
//! best_score(&game, false) == 5    // Max would answer the second move with 9
//! ```
//!
//! Hint: When the game is over, does it matter whose turn it is?
//!
//! Hint: Find the score after each move. Whose turn is it then?
//!
//! Hint: Scores can be negative, so 0 is a poor start for the best score so far.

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
            let mut best = best_score(&moves[0], !max_moves);
            for after in &moves[1..] {
                let score = best_score(after, !max_moves);
                best = if max_moves { best.max(score) } else { best.min(score) };
            }
            best
        }
    }
}

fn grow(depth: u32, seed: &mut u32) -> Game {
    *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    let roll = *seed >> 16;
    if depth == 0 {
        return Game::Over((roll % 19) as i32 - 9);
    }
    let count = 1 + roll % 3;
    let deepest = roll / 3 % count;
    Game::Choice((0..count).map(|i| grow(if i == deepest { depth - 1 } else { depth / 2 }, seed)).collect())
}

fn main() {
    use Game::{Choice, Over};
    let mut games = Vec::new();
    for a in [-2, 0, 3] {
        games.push(Over(a));
        games.push(Choice(vec![Over(a)]));
        for b in [-1, 0, 4] {
            games.push(Choice(vec![Over(a), Over(b)]));
            games.push(Choice(vec![Choice(vec![Over(a), Over(b)])]));
            games.push(Choice(vec![Over(1), Choice(vec![Over(a), Over(b)])]));
        }
    }
    games.push(Choice(vec![Choice(vec![Over(3), Over(5)]), Choice(vec![Over(2), Over(9)])]));
    let mut seed = 7;
    for depth in 1..=5 {
        for _ in 0..6 {
            games.push(grow(depth, &mut seed));
        }
    }
    for game in &games {
        best_score(game, true);
        best_score(game, false);
    }
}
