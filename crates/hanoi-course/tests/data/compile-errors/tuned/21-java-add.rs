// a-list-grows-with-push: A `Vec` adds to its end with `push`, not `add`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.len() == 0 {
        return false;
    }
    chosen.add(coins[0]);
    if pay(&coins[1..], amount - coins[0], chosen) {
        return true;
    }
    chosen.remove(chosen.size() - 1);
    return pay(&coins[1..], amount, chosen);
}
