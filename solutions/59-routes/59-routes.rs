//! # 59. Routes across town
//!
//! The streets of a town form a grid. Your goal is `east` blocks to the east, and `south` blocks to the south. You walk one block at a
//! time, and only east or south.
//!
//! Write `routes(east, south)`, which returns how many different routes there are. Both numbers are at most 10. It must be a recursion,
//! or have a helper that is one.
//!
//! Call limit: 400
//!
//! ## Example
//!
//! | Call | Returns | The routes |
//! |---|---|---|
//! | `routes(0, 0)` | 1 | Stay where you are |
//! | `routes(2, 0)` | 1 | East, east |
//! | `routes(2, 1)` | 3 | The one block south comes first, second or last |
//!
//! ## The Rust you need
//!
//! ```rust
//! use std::collections::HashMap;
//!
//! fn book(seats: &mut HashMap<(u32, u32), u64>) {
//!     seats.insert((2, 5), 40);
//! }
//! let mut seats = HashMap::new();
//! book(&mut seats);
//! assert_eq!(seats[&(2, 5)], 40);
//! ```
//!
//! `(2, 5)` is a **tuple**: two values that travel as one, and so can be one key. The `use` line goes near the top of your file, after the `//!` line.
//!
//! Hint: Your first block is east or south. What is left in each case? When is there no choice left?
//!
//! Hint: Many routes meet at the same corner. All the calls must share one memo, so who makes it, and who gets it as a parameter?
//!
//! Hint: Let `routes` make an empty map, and lend it to a helper with `&mut`. The helper is like `ways_up` in exercise 58, with `(east, south)` as its key.
//!
//! Next: [lesson 5: linked data](../../docs/lesson-5-linked-data.md).

use std::collections::HashMap;

/// Returns how many routes go `east` blocks east and `south` blocks south, in any order.
pub fn routes(east: u32, south: u32) -> u64 {
    count(east, south, &mut HashMap::new())
}

/// Like `routes`, with a `memo` that all the calls share.
fn count(east: u32, south: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if east == 0 || south == 0 {
        return 1;
    }
    if memo.contains_key(&(east, south)) {
        return memo[&(east, south)];
    }
    let found = count(east - 1, south, memo) + count(east, south - 1, memo);
    memo.insert((east, south), found);
    found
}

fn main() {
    for east in 0..=10 {
        for south in 0..=10 {
            routes(east, south);
        }
    }
}
