// a-loop-has-no-value: Nothing is returned when the loop ends without success, so put `false` after it.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    for i in 0..coins.len() {
        if coins[i] <= amount {
            chosen.push(coins[i]);
            if pay(&coins[i + 1..], amount - coins[i], chosen) {
                return true;
            }
            chosen.pop();
        }
    }
}
