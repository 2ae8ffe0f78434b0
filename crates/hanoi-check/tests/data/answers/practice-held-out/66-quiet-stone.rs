// expect: fail at 7, 9: passes on only the items after the chosen one, and loses those before it
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    match items.len() {
        0 => found.push(chosen.clone()),
        n => {
            for k in 0..n {
                let after = &items[k + 1..];
                chosen.push(items[k]);
                orders(after, chosen, found);
                chosen.pop();
            }
        }
    }
}
