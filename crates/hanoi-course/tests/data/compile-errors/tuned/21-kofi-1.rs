// a-condition-is-true-or-false: A list is not true or false as in Python; test `coins.is_empty()`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    } else if !coins {
        return false;
    }
    let backup = chosen;
    let coin = coins[0];
    let rest = &coins[1..];
    chosen.push(coin);
    if coin <= amount && pay(rest, amount - coin, chosen) {
        return true;
    }
    chosen = backup.clone();
    pay(rest, amount, chosen)
}
