// expect: fail at 8: passes on only the items after the chosen one, so the earlier ones are lost
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    match items.len() {
        0 => found.push(chosen.clone()),
        n => {
            for i in 0..n {
                chosen.push(items[i]);
                orders(&items[i + 1..], chosen, found);
                chosen.pop();
            }
        }
    }
}
