// expect: fail at 10, 11, 12: the call gets all the songs again
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    if songs.is_empty() {
        return vec![vec![]];
    }
    let mut result = Vec::new();
    let mut i = 0;
    while i < songs.len() {
        let mut rest = songs.to_vec();
        rest.swap(0, i);
        for mut order in orders(&rest) {
            order.insert(0, rest[0]);
            result.push(order);
        }
        i += 1;
    }
    result
}
