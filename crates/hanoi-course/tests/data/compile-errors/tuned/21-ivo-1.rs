// leaving-early-needs-return: A bare `true` in an `if` without `else` does not leave the function; write `return true;`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        true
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
