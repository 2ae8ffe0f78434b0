// expect: fail at 18: moves on by one wagon instead of two
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    match train {
        None => 0,
        Some(first) => match &mut first.next {
            None => 0,
            Some(second) => {
                std::mem::swap(&mut first.number, &mut second.number);
                1 + swap_pairs(&mut first.next)
            }
        },
    }
}
