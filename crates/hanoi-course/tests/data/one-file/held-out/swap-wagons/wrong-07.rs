// expect: fail at 12, 13, 19, 21: a last single wagon is taken and not put back
//! Exercise 28: Swap the wagons in pairs. The task is in `README.md`.

/// A wagon, with all the wagons behind it.
pub struct Wagon {
    pub number: u32,
    pub next: Option<Box<Wagon>>,
}

/// Swaps the wagons of `train` in pairs from the front, and returns how many pairs it has swapped.
pub fn swap_pairs(train: &mut Option<Box<Wagon>>) -> usize {
    if let Some(mut first) = train.take() {
        if let Some(mut second) = first.next.take() {
            first.next = second.next.take();
            let pairs = swap_pairs(&mut first.next);
            second.next = Some(first);
            *train = Some(second);
            return pairs + 1;
        }
    }
    0
}
