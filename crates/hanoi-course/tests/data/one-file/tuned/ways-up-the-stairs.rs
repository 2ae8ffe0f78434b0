//! # All the ways up the stairs
//!
//! You climb a staircase in strides of at least 1 and at most `longest` stairs, and must end
//! exactly at the top. Write `climbs`, which lists each way once, as its strides. For 3 stairs
//! and a longest stride of 2, the ways are `[1, 1, 1]`, `[1, 2]` and `[2, 1]`. You may list the
//! ways in any order. `longest` is at least 1.
//!
//! Hint: Choose the first stride. What is left is a shorter staircase.
//!
//! Hint: There is exactly one way to climb no stairs: take no strides.

/// Returns every sequence of strides, each from 1 to `longest`, that adds up to `stairs`.
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    let mut ways = Vec::new();
    for stride in 1..=longest.min(stairs) {
        for mut way in climbs(stairs - stride, longest) {
            way.insert(0, stride);
            ways.push(way);
        }
    }
    ways
}

fn compare_climbs(mut result: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    result.sort();
    result
}

fn main() {
    for stairs in 0..=7 {
        for longest in 1..=7 {
            climbs(stairs, longest);
        }
    }
}
