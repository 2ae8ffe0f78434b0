// expect: fail at 10, 11: the chosen song is pushed onto a clone
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    if songs.len() <= 1 {
        return vec![songs.to_vec()];
    }
    let mut all = Vec::new();
    for &song in songs {
        for order in orders(&except(songs, song)) {
            order.clone().push(song);
            all.push(order);
        }
    }
    all
}

fn except(songs: &[u32], song: u32) -> Vec<u32> {
    songs.iter().copied().filter(|&s| s != song).collect()
}
