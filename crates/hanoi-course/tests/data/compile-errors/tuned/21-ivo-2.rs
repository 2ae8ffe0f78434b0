// an-option-has-to-be-opened: `first()` gives an `Option`, not a coin; the list is not empty here, so use `coins[0]`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    let first = coins.first();
    if first <= amount {
        chosen.push(first);
        if pay(&coins[1..], amount - first, &chosen) {
            return true;
        }
        chosen.pop()
    }
    pay(&coins[1..], amount, chosen)
}
