//! # Flatten a nested list
//!
//! A `Nested` is a number, or a list of further `Nested` values. Write `flatten`, which gives
//! all the numbers from left to right, repeats included: `[1, [2, [], [1]], 4]` becomes
//! `[1, 2, 1, 4]`.
//!
//! Hint: Write one `match` arm for each variant. What does a lone number flatten to?
//!
//! Hint: If every element of a list were already flat, how would you join them?

/// A number, or a list that may hold more lists.
#[derive(Debug, Clone, PartialEq)]
pub enum Nested {
    Number(i32),
    List(Vec<Nested>),
}

/// Returns every number in `item`, from left to right.
pub fn flatten(item: &Nested) -> Vec<i32> {
    match item {
        Nested::Number(n) => vec![*n],
        Nested::List(items) => {
            let mut numbers = Vec::new();
            for inner in items {
                numbers.extend(flatten(inner));
            }
            numbers
        }
    }
}

fn main() {
    use Nested::{List, Number};
    fn build(depth: u32, seed: u32) -> Nested {
        if depth == 0 || seed % 5 == 4 {
            return Number((seed % 11) as i32 - 3);
        }
        let parts = (0..seed % 4).map(|i| build(depth - 1, seed * 3 + i * 7 + 1));
        List(parts.collect())
    }

    flatten(&Number(7));
    flatten(&List(vec![]));
    flatten(&List(vec![Number(2), Number(2)]));
    for depth in 1..=4 {
        for seed in 1..=15 {
            flatten(&build(depth, seed));
        }
    }
    let mut deep = List(vec![Number(0)]);
    for n in 1..=6 {
        deep = List(vec![Number(n), deep, Number(-n)]);
        flatten(&deep);
    }
}
