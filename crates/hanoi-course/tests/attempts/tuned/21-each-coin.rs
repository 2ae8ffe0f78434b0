// a-reference-is-not-the-number: Looping over a slice gives references, so write `for &coin in coins` or compare `*coin`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    let mut i = 0;
    for coin in coins {
        i += 1;
        if coin <= amount {
            chosen.push(coin);
            if pay(&coins[i..], amount - coin, chosen) {
                return true;
            }
            chosen.pop();
        }
    }
    false
}
