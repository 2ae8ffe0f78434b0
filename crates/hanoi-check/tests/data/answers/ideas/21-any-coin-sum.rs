// expect: pass
fn go(left: Vec<u32>, amount: u32, taken: Vec<u32>) -> Option<Vec<u32>> {
    let sum: u32 = taken.iter().sum();
    if sum == amount {
        return Some(taken);
    }
    for i in 0..left.len() {
        let mut l = left.clone();
        let mut t = taken.clone();
        t.push(l.remove(i));
        if let Some(w) = go(l, amount, t) {
            return Some(w);
        }
    }
    None
}
pub fn pay(coins: &[u32], amount: u32, chosen: &mut Vec<u32>) -> bool {
    match go(coins.to_vec(), amount, vec![]) {
        Some(w) => {
            chosen.extend(w);
            true
        }
        None => false,
    }
}
