// expect: fail at 10: the first song is never inserted at the end
/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    match songs {
        [] => vec![vec![]],
        [only] => vec![vec![*only]],
        [first, rest @ ..] => {
            let mut out = Vec::new();
            for order in orders(rest) {
                for place in 0..order.len() {
                    let mut longer = order.clone();
                    longer.insert(place, *first);
                    out.push(longer);
                }
            }
            out
        }
    }
}
