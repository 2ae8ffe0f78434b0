// two-types-of-number-dont-mix: `pow` takes a u32, but the exponent is cast to u64.
pub fn backwards(n: u64) -> u64 {
    if n < 10 {
        return n;
    }
    let digits = n.to_string().len() as u64;
    n % 10 * 10u64.pow(digits - 1) + backwards(n / 10)
}
