// a-list-that-is-kept-needs-a-copy: The borrowed `chosen` is pushed onto `found` instead of a copy of it.
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen);
        return;
    }
    for i in 0..items.len() {
        let mut others = items.to_vec();
        let item = others.remove(i);
        chosen.push(item);
        orders(&others, chosen, found);
        chosen.pop();
    }
}
