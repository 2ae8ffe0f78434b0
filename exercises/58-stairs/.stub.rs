//! Exercise 58: Keep each answer. The task is in `README.md`.

use std::collections::HashMap;

/// Returns in how many ways strides of one, two or three steps add up to `steps`.
///
/// `memo` keeps the answers that have been worked out.
pub fn ways_up(steps: u32, memo: &mut HashMap<u32, u64>) -> u64 {
    todo!("write `ways_up`, first for steps={steps:?}, memo={memo:?}")
}
