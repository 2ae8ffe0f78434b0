// a-variable-is-declared-with-let: Declare the variable with `let found = ...`, not with `boolean` in front.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    chosen.push(coins[0]);
    boolean found = pay(&coins[1..], amount - coins[0], chosen);
    if !found {
        chosen.pop();
    }
    return found;
}
