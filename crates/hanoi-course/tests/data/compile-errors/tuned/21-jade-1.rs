// rev-goes-on-a-range-or-on-iter: `enumerate` works on an iterator, so write `coins.iter().enumerate()`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for (i, coin) in coins.enumerate() {
        if coin <= amount {
            chosen.push(coin);
            if pay(&coins[i + 1..], amount - coin, chosen) {
                return true;
            }
            chosen.remove(-1);
        }
    }
}
