// a-reference-is-passed-on-as-it-is: `chosen` is a `&mut` reference already, so drop the extra `&mut` instead of making the parameter `mut`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    let first = coins[0];
    if first <= amount {
        chosen.push(first);
        if pay(&coins[1..], amount - first, &mut chosen) {
            return true;
        }
        chosen.pop();
    }
    pay(&coins[1..], amount, chosen)
}
