// a-reference-is-not-the-number: Looping over a slice gives references, so use `*coin` or `for &coin in coins` to get the number.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for coin in coins {
        if coin <= amount {
            chosen.push(coin);
            if pay(&coins[1..], amount - coin, chosen) {
                return true;
            }
            chosen.pop();
        }
    }
    false
}
