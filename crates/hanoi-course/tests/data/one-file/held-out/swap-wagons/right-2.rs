// expect: pass
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    let (swapped, pairs) = rebuild(train.take());
    *train = swapped;
    pairs
}

fn rebuild(train: Option<Box<Wagon>>) -> (Option<Box<Wagon>>, usize) {
    match train {
        None => (None, 0),
        Some(mut a) => match a.next.take() {
            None => (Some(a), 0),
            Some(mut b) => {
                let (rest, pairs) = rebuild(b.next.take());
                a.next = rest;
                b.next = Some(a);
                (Some(b), pairs + 1)
            }
        },
    }
}
