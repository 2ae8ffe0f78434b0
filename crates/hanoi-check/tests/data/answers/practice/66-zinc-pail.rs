// expect: fail at 3, 8: records a list in every call, and clears all of chosen
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    found.push(chosen.clone());
    for index in 0..items.len() {
        let others = without(items, index);
        chosen.push(items[index]);
        orders(&others, chosen, found);
        chosen.clear();
    }
}

fn without(items: &[u32], index: usize) -> Vec<u32> {
    let mut copy = items.to_vec();
    copy.remove(index);
    copy
}
