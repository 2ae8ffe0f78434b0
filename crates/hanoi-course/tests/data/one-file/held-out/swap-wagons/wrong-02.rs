// expect: fail at 23, 24, 25: the rest is never coupled on again
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    let mut first = match train.take() {
        Some(wagon) => wagon,
        None => return 0,
    };
    let mut second = match first.next.take() {
        Some(wagon) => wagon,
        None => {
            *train = Some(first);
            return 0;
        }
    };
    let mut rest = second.next.take();
    let swapped = swap_pairs(&mut rest);
    second.next = Some(first);
    *train = Some(second);
    swapped + 1
}
