// a-list-grows-with-push: Rust's `append` joins two lists; one item is added with `push`.
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    if amount == 0 {
        return true;
    }
    if coins.is_empty() {
        return false;
    }
    let first = coins[0];
    chosen.append(first);
    if first <= amount && pay(&coins[1..], amount - first, chosen) {
        return true;
    }
    chosen.pop();
    pay(&coins[1..], amount, chosen)
}
