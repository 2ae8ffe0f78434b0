// expect: fail at 8, 10: returns left, and does not shift
pub fn backwards(n: u64) -> u64 {
    flip(n, 0)
}

fn flip(left: u64, done: u64) -> u64 {
    if left == 0 {
        return left;
    }
    flip(left / 10, done + left % 10)
}
