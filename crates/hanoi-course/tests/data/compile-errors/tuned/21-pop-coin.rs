// remove-takes-a-position: `pop` always removes the last item and takes no argument.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.len() == 0 {
        return false;
    }
    let first = coins[0];
    let rest = &coins[1..];
    if first <= amount {
        chosen.push(first);
        if pay(rest, amount - first, chosen) == true {
            return true;
        }
        chosen.pop(first);
    }
    return pay(rest, amount, chosen);
}
