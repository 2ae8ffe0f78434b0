// expect: fail at 10: always passes the tail
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() {
        let item = items[index];
        chosen.push(item);
        orders(&items[1..], chosen, found);
        chosen.pop();
    }
}
