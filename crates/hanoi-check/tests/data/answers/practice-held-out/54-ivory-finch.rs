// expect: fail at 8: the base case returns 0 instead of the accumulator
pub fn backwards(n: u64) -> u64 {
    flip(n, 0)
}

fn flip(left: u64, done: u64) -> u64 {
    match left {
        0 => 0,
        _ => flip(left / 10, done * 10 + left % 10),
    }
}
