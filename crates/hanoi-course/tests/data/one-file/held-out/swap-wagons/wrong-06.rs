// expect: fail at 18, 22: the pairs swapped by the recursive call are not counted
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    if train.is_none() || train.as_ref().unwrap().next.is_none() {
        return 0;
    }
    let mut a = train.take().unwrap();
    let mut b = a.next.take().unwrap();
    let mut rest = b.next.take();
    swap_pairs(&mut rest);
    a.next = rest;
    b.next = Some(a);
    *train = Some(b);
    1
}
