// expect: fail at 3: arguments are swapped
pub fn backwards(n: u64) -> u64 {
    flip(0, n)
}

fn flip(left: u64, done: u64) -> u64 {
    if left == 0 {
        return done;
    }
    flip(left / 10, done * 10 + left % 10)
}
