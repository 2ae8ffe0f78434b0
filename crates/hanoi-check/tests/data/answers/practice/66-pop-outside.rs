// expect: fail at 11, 13: pops once after the loop
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() {
        let mut others = items.to_vec();
        let item = others.remove(index);
        chosen.push(item);
        orders(&others, chosen, found);
    }
    chosen.pop();
}
