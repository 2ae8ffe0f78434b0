//! # Swap the wagons in pairs
//!
//! A train is a chain of wagons. Each `Wagon` has a number and owns the wagons behind it, and
//! `None` is a train without wagons. `swap_pairs` changes a train so that the first and second
//! wagons trade places, then the third and fourth, and so on. A last wagon without a partner stays
//! where it is. The function returns how many pairs it has swapped.
//!
//! ```text
//! before: 1 -> 2 -> 3 -> 4 -> 5
//! after:  2 -> 1 -> 4 -> 3 -> 5    and the result is 2
//! ```
//!
//! Hint: There are two kinds of train that need no change.
//!
//! Hint: `train.take()` uncouples the wagons and leaves `None`. Whatever you take, put back.
//!
//! Hint: Uncouple two wagons, let a recursive call deal with the rest, and couple all three parts
//! in their new order.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    let Some(mut first) = train.take() else {
        return 0;
    };
    let Some(mut second) = first.next.take() else {
        *train = Some(first);
        return 0;
    };
    let behind = swap_pairs(&mut second.next);
    first.next = second.next.take();
    second.next = Some(first);
    *train = Some(second);
    behind + 1
}

fn couple(numbers: &[u32]) -> Option<Box<Wagon>> {
    numbers.iter().rev().fold(None, |next, &number| Some(Box::new(Wagon { number, next })))
}

fn main() {
    for length in 0..=3 {
        for code in 0..3u32.pow(length) {
            let numbers: Vec<u32> = (0..length).map(|i| code / 3u32.pow(i) % 3 + 1).collect();
            swap_pairs(&mut couple(&numbers));
        }
    }
    for length in 4..=12 {
        for step in [1, 5, 12] {
            let numbers: Vec<u32> = (0..length).map(|i| i * step % 13 + 1).collect();
            swap_pairs(&mut couple(&numbers));
        }
    }
}
