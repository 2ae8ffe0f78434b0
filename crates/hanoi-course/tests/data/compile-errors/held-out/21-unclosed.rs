// a-bracket-has-no-partner: The `else` block lacks its closing brace after `chosen.pop();`, so the braces after it close the wrong blocks.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.len() == 0 {
        return false;
    }
    let first = coins[0];
    if first <= amount {
        chosen.push(first);
        if pay(&coins[1..], amount - first, chosen) {
            return true;
        } else {
            chosen.pop();
    }
    return pay(&coins[1..], amount, chosen);
}
