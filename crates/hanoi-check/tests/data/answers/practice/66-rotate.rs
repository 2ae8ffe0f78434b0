// expect: pass
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.is_empty() {
        found.push(chosen.clone());
        return;
    }
    let mut line = items.to_vec();
    for _ in 0..items.len() {
        chosen.push(line[0]);
        orders(&line[1..], chosen, found);
        chosen.pop();
        line.rotate_left(1);
    }
}
