// expect: fail at 14, 15: the swap is not undone after the call
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    let mut out = vec![];
    permute(&mut songs.to_vec(), 0, &mut out);
    out
}

fn permute(v: &mut Vec<u32>, start: usize, out: &mut Vec<Vec<u32>>) {
    if start == v.len() {
        out.push(v.clone());
    } else {
        for i in start..v.len() {
            v.swap(start, i);
            permute(v, start + 1, out);
        }
    }
}
