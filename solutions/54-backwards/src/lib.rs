//! Solution 54: Carry the answer along.

/// Returns the number that has the digits of `n` in the opposite order.
pub fn backwards(n: u64) -> u64 {
    move_digits(n, 0)
}

/// Returns `done` with the digits of `left` after it, the last of them first.
fn move_digits(left: u64, done: u64) -> u64 {
    if left == 0 {
        return done;
    }
    move_digits(left / 10, done * 10 + left % 10)
}
