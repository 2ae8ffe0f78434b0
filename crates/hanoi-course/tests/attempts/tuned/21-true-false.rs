// true-and-false-are-in-lower-case: Rust writes `true` and `false` in lower case.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return True
    }
    if len(coins) == 0 {
        return False
    }
    let first = coins[0];
    let rest = &coins[1..];
    if first <= amount {
        chosen.append(first);
        if pay(rest, amount - first, chosen) {
            return True
        }
        chosen.pop();
    }
    return pay(rest, amount, chosen)
}
