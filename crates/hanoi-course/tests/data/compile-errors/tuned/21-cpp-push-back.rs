// a-list-grows-with-push: A `Vec` has `push` and `pop`, not `push_back` and `pop_back`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if (amount == 0) { return true; }
    if (coins.is_empty()) { return false; }
    chosen.push_back(coins[0]);
    if (pay(&coins[1..], amount - coins[0], chosen)) { return true; }
    chosen.pop_back();
    return pay(&coins[1..], amount, chosen);
}
