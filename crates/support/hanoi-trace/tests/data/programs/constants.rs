use std::sync::atomic::{AtomicU32, Ordering};
static CALLS: AtomicU32 = AtomicU32::new(0);
const fn triangle(n: usize) -> usize {
    if n == 0 {
        0
    } else {
        n + triangle(n - 1)
    }
}
fn total<const N: usize>(numbers: [usize; N], from: usize) -> usize {
    CALLS.fetch_add(1, Ordering::Relaxed);
    if from == N {
        0
    } else {
        numbers[from] + total(numbers, from + 1)
    }
}
fn main() {
    let numbers = [2; triangle(2)];
    println!("{} in {CALLS:?} calls", total(numbers, 0));
}
