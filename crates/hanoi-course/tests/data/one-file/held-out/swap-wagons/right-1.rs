// expect: pass
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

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
    let mut rest = second.next.take();
    let count = swap_pairs(&mut rest);
    first.next = rest;
    second.next = Some(first);
    *train = Some(second);
    count + 1
}
