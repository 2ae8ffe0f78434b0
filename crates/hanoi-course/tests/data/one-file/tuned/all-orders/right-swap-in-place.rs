// expect: pass
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    arrange(&mut songs.to_vec(), songs.len(), &mut found);
    found
}

fn arrange(songs: &mut [u32], open: usize, found: &mut Vec<Vec<u32>>) {
    if open <= 1 {
        found.push(songs.to_vec());
        return;
    }
    for i in 0..open {
        songs.swap(i, open - 1);
        arrange(songs, open - 1, found);
        songs.swap(i, open - 1);
    }
}
