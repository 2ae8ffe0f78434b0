// expect: fail at 4, 7: the base case is one song, so no songs underflow the index
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    if songs.len() == 1 {
        return vec![vec![songs[0]]];
    }
    let last = songs.len() - 1;
    let mut answer = Vec::new();
    for shorter in orders(&songs[..last]) {
        for k in 0..=last {
            let mut order = shorter.clone();
            order.insert(k, songs[last]);
            answer.push(order);
        }
    }
    answer
}
