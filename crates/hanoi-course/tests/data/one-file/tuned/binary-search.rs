//! # Binary search
//!
//! The numbers in `items` are sorted, smallest first. Write `search`, which looks for `target` at the indexes from `low` up to,
//! but not including, `high`. It returns an index in that range that holds the target, or `None` if there is none. If several
//! hold it, any of them will do. You may assume `low <= high` and `high <= items.len()`.
//!
//! Hint: One look at the middle of the range rules out half of it.
//!
//! Hint: Try a range of one item by hand. Does the range shrink in both calls?

/// Returns an index in `low..high` at which `items` holds `target`, if there is one.
pub fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low >= high {
        return None;
    }
    let mid = low + (high - low) / 2;
    if items[mid] == target {
        Some(mid)
    } else if items[mid] < target {
        search(items, target, mid + 1, high)
    } else {
        search(items, target, low, mid)
    }
}

fn compare_search(
    result: Option<usize>,
    items: Vec<i32>,
    low: usize,
    high: usize,
) -> Option<(bool, Option<i32>)> {
    result.map(|index| ((low..high).contains(&index), items.get(index).copied()))
}

fn main() {
    let lists: [&[i32]; 8] = [
        &[],
        &[3],
        &[2, 4],
        &[1, 3, 5],
        &[2, 2, 2, 5],
        &[1, 3, 3, 6, 6],
        &[1, 2, 4, 5, 7, 8, 9],
        &[1, 2, 3, 4, 4, 6, 7, 8, 9, 11],
    ];
    for items in lists {
        for target in 0..=items.last().unwrap_or(&0) + 1 {
            search(items, target, 0, items.len());
            if items.len() >= 3 {
                search(items, target, 1, items.len() - 1);
            }
        }
    }
}
