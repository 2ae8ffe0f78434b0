// a-part-of-a-list-is-a-slice: The rest of the coins must be passed by reference: `&coins[1..]`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    chosen.push(coins[0]);
    if coins[0] <= amount && pay(coins[1..], amount - coins[0], chosen) {
        return true;
    }
    chosen.pop();
    pay(coins[1..], amount, chosen)
}
