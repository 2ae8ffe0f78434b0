// and-or-and-not-are-signs: Python's `or` is written `||`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.len() == 0 or amount < 0 {
        return false;
    }
    pay(&coins[1..], amount - coins[0], chosen) or pay(&coins[1..], amount, chosen)
}
