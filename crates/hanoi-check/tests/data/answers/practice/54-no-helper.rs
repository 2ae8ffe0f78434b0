// expect: fail at 7: the digit is only moved one place
pub fn backwards(n: u64) -> u64 {
    if n < 10 {
        return n;
    }
    let digit = n % 10;
    digit * 10 + backwards(n / 10)
}
