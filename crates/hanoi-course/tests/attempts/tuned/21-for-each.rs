// a-for-loop-goes-through-a-range-or-a-list: Java's `for (type x : list)` is written `for x in list` in Rust, with no type or brackets.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if (amount == 0) {
        return true;
    }
    for (u32 coin : coins) {
        if (coin <= amount) {
            chosen.add(coin);
            if (pay(&coins[1..], amount - coin, chosen)) {
                return true;
            }
            chosen.remove(chosen.size() - 1);
        }
    }
    return false;
}
