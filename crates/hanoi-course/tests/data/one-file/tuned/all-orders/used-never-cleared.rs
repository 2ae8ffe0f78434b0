// expect: fail at 17, 19, 20: a song stays marked as used after its call returns
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    let mut used = vec![false; songs.len()];
    build(songs, &mut used, &mut Vec::new(), &mut found);
    found
}

fn build(songs: &[u32], used: &mut [bool], now: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if now.len() == songs.len() {
        found.push(now.clone());
        return;
    }
    for i in 0..songs.len() {
        if !used[i] {
            used[i] = true;
            now.push(songs[i]);
            build(songs, used, now, found);
            now.pop();
        }
    }
}
