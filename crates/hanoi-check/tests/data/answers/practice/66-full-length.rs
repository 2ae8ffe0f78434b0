// expect: fail at 3: compares chosen with a shrinking list
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if chosen.len() == items.len() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() {
        let mut others = items.to_vec();
        let item = others.remove(index);
        chosen.push(item);
        orders(&others, chosen, found);
        chosen.pop();
    }
}
