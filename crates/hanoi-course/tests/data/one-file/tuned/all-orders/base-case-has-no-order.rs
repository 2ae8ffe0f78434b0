// expect: fail at 4, 5: no songs give no orders instead of one empty order
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    if songs.len() == 0 {
        return vec![];
    }
    let mut result = vec![];
    for (i, song) in songs.iter().enumerate() {
        let rest = [&songs[..i], &songs[i + 1..]].concat();
        for tail in orders(&rest) {
            let mut order = vec![*song];
            order.extend(tail);
            result.push(order);
        }
    }
    result
}
