// expect: fail at 21: recurses on the link that was just emptied, not on the rest
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    let Some(mut w1) = train.take() else {
        return 0;
    };
    if w1.next.is_none() {
        *train = Some(w1);
        return 0;
    }
    let mut w2 = w1.next.take().unwrap();
    let rest = w2.next.take();
    let more = swap_pairs(&mut w2.next);
    w1.next = rest;
    w2.next = Some(w1);
    *train = Some(w2);
    1 + more
}
