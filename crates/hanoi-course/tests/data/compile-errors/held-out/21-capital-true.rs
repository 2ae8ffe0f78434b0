// and-or-and-not-are-signs: Python's `or` is written `||` in Rust.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return True
    }
    if len(coins) == 0 or amount < 0 {
        return False
    }
    chosen.append(coins[0]);
    if pay(&coins[1..], amount - coins[0], chosen) {
        return True
    }
    chosen.pop();
    return pay(&coins[1..], amount, chosen)
}
