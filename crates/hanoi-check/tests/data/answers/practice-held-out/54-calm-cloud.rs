// expect: fail at 7, 8: no accumulator: the last digit moves up one place only, whatever the length
pub fn backwards(n: u64) -> u64 {
    if n < 10 {
        n
    } else {
        let last = n % 10;
        let front = backwards(n / 10);
        last * 10 + front
    }
}
