//! # Smallest and largest, by halves
//!
//! Write `min_max`, which finds the smallest and the largest item of a slice at once. Cut the
//! slice in two, solve each part, and combine the answers. The slice is never empty, it need
//! not be sorted, and its items may be negative.
//!
//! Hint: In a slice of one item, that item is both the smallest and the largest.
//!
//! Hint: Two parts give you four numbers. Which of them could be the smallest overall?

/// Returns `(smallest, largest)` for a slice of at least one item.
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if items.len() == 1 {
        return (items[0], items[0]);
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (left_min, left_max) = min_max(left);
    let (right_min, right_max) = min_max(right);
    (left_min.min(right_min), left_max.max(right_max))
}

fn main() {
    for len in [1, 2, 3, 4, 5, 6, 7, 9, 12, 17] {
        let rising: Vec<i32> = (1..=len).collect();
        min_max(&rising);
        let negative: Vec<i32> = (1..=len).map(|i| -i).collect();
        min_max(&negative);
        for seed in 1..=6 {
            let mixed: Vec<i32> = (1..=len).map(|i| (i * i * seed + 5 * i) % 19 - 8).collect();
            min_max(&mixed);
        }
    }
}
