// expect: fail at 10, 11, 12: takes back one choice after the loop instead of one in each round
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() {
        let mut others = items.to_vec();
        chosen.push(others.remove(index));
        orders(&others, chosen, found);
    }
    chosen.pop();
}
