// a-condition-is-true-or-false: A number is not a condition in Rust, so write `amount == 0`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if (!amount) { return true; }
    if (coins.len() == 0) { return false; }
    if (coins[0] <= amount) {
        chosen.push_back(coins[0]);
        if (pay(&coins[1..], amount - coins[0], chosen)) { return true; }
        chosen.pop_back();
    }
    return pay(&coins[1..], amount, chosen);
}
