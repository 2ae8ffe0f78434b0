// expect: fail at 7, 8: loses the first digit
pub fn backwards(n: u64) -> u64 {
    flip(n, 0)
}

fn flip(left: u64, done: u64) -> u64 {
    if left < 10 {
        return done;
    }
    flip(left / 10, done * 10 + left % 10)
}
