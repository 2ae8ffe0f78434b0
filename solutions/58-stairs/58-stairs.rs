//! # 58. Keep each answer
//!
//! You go up a staircase, and each stride takes one, two or three steps. Write `ways_up(steps, memo)`, which returns in how many ways you can
//! get exactly to the top. It must be a recursion, and `steps` is at most 20.
//!
//! 1. First ignore `memo`, and only pass it on. Get the results right, and read what the test says about your calls.
//! 2. Then use the **memo**: a map in which the function keeps each answer, and which it looks into first. The test hands it an empty one.
//!
//! [Lesson 4](../../docs/lesson-4-recipe.md#when-the-same-call-is-made-again) shows a memo at work.
//!
//! Call limit: 100
//!
//! ## Example
//!
//! | `steps` | Returns | The ways |
//! |---|---|---|
//! | 0 | 1 | No stride at all |
//! | 1 | 1 | One stride of 1 |
//! | 2 | 2 | 1 + 1, or 2 |
//! | 3 | 4 | 1 + 1 + 1, or 1 + 2, or 2 + 1, or 3 |
//!
//! ## The Rust you need
//!
//! ```rust
//! use std::collections::HashMap;
//!
//! let mut prices: HashMap<u32, u64> = HashMap::new();
//! prices.insert(6, 250);
//! let eggs = 6;
//! assert!(prices.contains_key(&eggs));
//! assert_eq!(prices[&eggs], 250);
//! ```
//!
//! To look a key up, put `&` before it. `insert` takes none. `memo` is a `&mut`, so all the calls share one map. Pass it on as plain `memo`.
//!
//! Hint: Your first stride takes one, two or three steps. Which smaller staircase is left in each case? A `u32` can't go below 0, so which staircases need a base case?
//!
//! Hint: A memo needs two things: a look before the calls, and an `insert` after them. With only one of those, it saves nothing.
//!
//! Hint: After the base cases, return `memo[&steps]` if the map has that key. Otherwise add the three smaller results into a variable, insert it under `steps`, and return it.
//!
//! Next: [exercise 59: routes across town](../59-routes/README.md).

use std::collections::HashMap;

/// Returns in how many ways strides of one, two or three steps add up to `steps`.
///
/// `memo` keeps the answers that have been worked out.
pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    if steps < 2 {
        return 1;
    }
    if steps == 2 {
        return 2;
    }
    if memo.contains_key(&steps) {
        return memo[&steps];
    }
    let ways = ways_up(steps - 1, memo) + ways_up(steps - 2, memo) + ways_up(steps - 3, memo);
    memo.insert(steps, ways);
    ways
}

/// What is kept in the memo is up to you.
fn compare_ways_up(result: u64) -> u64 {
    result
}

fn main() {
    for steps in 0..=20 {
        ways_up(steps, &mut HashMap::new());
    }
}
