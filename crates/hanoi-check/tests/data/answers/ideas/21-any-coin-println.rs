// expect: pass
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    println!("pay({coins:?}, {amount}, {chosen:?})");
    if amount == 0 {
        return true;
    }
    for i in 0..coins.len() {
        if coins[i] <= amount {
            let mut rest = coins.to_vec();
            let c = rest.remove(i);
            chosen.push(c);
            if pay(&rest, amount - c, chosen) {
                return true;
            }
            chosen.pop();
        }
    }
    false
}
