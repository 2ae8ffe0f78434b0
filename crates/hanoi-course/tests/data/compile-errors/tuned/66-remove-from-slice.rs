// a-slice-or-a-str-can-only-be-read: `items` is a slice, which has no `remove`.
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for i in 0..items.len() {
        let mut others = items;
        let item = others.remove(i);
        chosen.push(item);
        orders(&others, chosen, found);
        chosen.pop();
    }
}
