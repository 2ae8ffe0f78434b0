// expect: fail at 18, 19: the first number is overwritten before it is copied
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    let Some(first) = train else {
        return 0;
    };
    let Some(second) = &mut first.next else {
        return 0;
    };
    first.number = second.number;
    second.number = first.number;
    swap_pairs(&mut second.next) + 1
}
