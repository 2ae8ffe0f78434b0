// expect: fail at 12, 16: no base case for a single wagon
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    if train.is_none() {
        return 0;
    }
    let mut front = train.take().unwrap();
    let mut behind = front.next.take().unwrap();
    front.next = behind.next.take();
    let count = 1 + swap_pairs(&mut front.next);
    behind.next = Some(front);
    train.replace(behind);
    count
}
