// expect: fail at 6, 11, 12: builds the number on the way back, so the digits keep their order
pub fn backwards(n: u64) -> u64 {
    reverse(n)
}

fn reverse(n: u64) -> u64 {
    match n {
        0 => 0,
        _ => {
            let last = n % 10;
            let rest = reverse(n / 10);
            rest * 10 + last
        }
    }
}
