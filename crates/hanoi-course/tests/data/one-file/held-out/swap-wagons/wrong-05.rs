// expect: fail at 22, 24: counts wagons instead of pairs, and drops a last single wagon
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    let (new_train, count) = swapped(train.take(), 0);
    *train = new_train;
    count
}

fn swapped(train: Option<Box<Wagon>>, count: usize) -> (Option<Box<Wagon>>, usize) {
    let Some(mut first) = train else {
        return (None, count);
    };
    let Some(mut second) = first.next.take() else {
        return (None, count);
    };
    let (rest, total) = swapped(second.next.take(), count + 2);
    first.next = rest;
    second.next = Some(first);
    (Some(second), total)
}
