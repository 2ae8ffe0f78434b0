// expect: fail at 16: each round replaces the orders found before
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    extend(Vec::new(), songs.to_vec())
}

fn extend(played: Vec<u32>, left: Vec<u32>) -> Vec<Vec<u32>> {
    if left.is_empty() {
        return vec![played];
    }
    let mut all = Vec::new();
    for i in 0..left.len() {
        let mut p = played.clone();
        let mut l = left.clone();
        p.push(l.remove(i));
        all = extend(p, l);
    }
    all
}
