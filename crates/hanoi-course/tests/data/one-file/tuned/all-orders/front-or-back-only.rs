// expect: fail at 6, 7, 8: the first song goes only to the front or the back, which doubles a single song and misses the middle
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    if let Some((&first, rest)) = songs.split_first() {
        let mut result = Vec::new();
        for order in orders(rest) {
            result.push([vec![first], order.clone()].concat());
            result.push([order, vec![first]].concat());
        }
        result
    } else {
        vec![vec![]]
    }
}
