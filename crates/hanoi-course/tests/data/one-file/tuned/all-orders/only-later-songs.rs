// expect: fail at 9: the call gets only the songs behind the chosen one
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    let mut list = Vec::new();
    if songs.is_empty() {
        list.push(Vec::new());
    }
    for i in 0..songs.len() {
        let smaller = orders(&songs[i + 1..]);
        for mut order in smaller {
            order.insert(0, songs[i]);
            list.push(order);
        }
    }
    list
}
