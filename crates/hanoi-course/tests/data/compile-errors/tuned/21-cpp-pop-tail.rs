// a-statement-ends-with-a-semicolon: `chosen.pop()` needs a semicolon, or the popped coin becomes the value of the `if` block.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    if coins[0] <= amount {
        chosen.push(coins[0]);
        if pay(&coins[1..], amount - coins[0], chosen) {
            return true;
        }
        chosen.pop()
    }
    pay(&coins[1..], amount, chosen)
}
