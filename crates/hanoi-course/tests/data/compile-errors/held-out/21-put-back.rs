// remove-takes-a-position: `pop` always removes the last item and takes no argument.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    } else if coins.is_empty() {
        return false;
    }
    let first = coins[0];
    let rest = &coins[1..];
    if first <= amount {
        chosen.push(first);
        if pay(rest, amount - first, chosen) {
            return true;
        }
        chosen.pop(first);
    }
    pay(rest, amount, chosen)
}
