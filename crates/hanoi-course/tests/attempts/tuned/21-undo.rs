// a-reference-is-passed-on-as-it-is: `&chosen` lends it for reading only, and it is a mutable reference already, so pass plain `chosen`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 { return true; }
    if coins.is_empty() { return false; }
    let c = coins[0];
    if c <= amount {
        chosen.push(c);
        if pay(&coins[1..], amount - c, &chosen) {
            return true;
        }
        chosen.pop();
    }
    pay(&coins[1..], amount, &chosen)
}
