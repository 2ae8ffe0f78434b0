// there-are-len-and-is_empty: The method is spelled `is_empty()` in Rust.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if (amount == 0) {
        return true;
    }
    if (coins.isEmpty()) {
        return false;
    }
    let first = coins[0];
    let rest = &coins[1..];
    chosen.add(first);
    if (pay(rest, amount - first, chosen)) {
        return true;
    }
    chosen.remove(chosen.size() - 1);
    return pay(rest, amount, chosen);
}
