// expect: fail at 7: the last item never comes first
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    for index in 0..items.len() - 1 {
        let mut others = items.to_vec();
        let item = others.remove(index);
        chosen.push(item);
        orders(&others, chosen, found);
        chosen.pop();
    }
}
