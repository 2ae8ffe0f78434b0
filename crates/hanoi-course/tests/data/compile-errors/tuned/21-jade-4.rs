// there-is-no-index-below-0: There are no negative indexes in Rust; remove the last coin with `chosen.pop()`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for (i, coin) in coins.iter().enumerate() {
        if *coin <= amount {
            chosen.push(*coin);
            if pay(&coins[i + 1..], amount - coin, chosen) {
                return true;
            }
            chosen.remove(-1);
        }
    }
}
