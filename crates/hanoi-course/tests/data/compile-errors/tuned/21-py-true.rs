// true-and-false-are-in-lower-case: Rust writes `true` and `false` in lower case.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return True;
    }
    if coins.is_empty() {
        return False;
    }
    pay(&coins[1..], amount, chosen)
}
