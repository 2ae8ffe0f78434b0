// expect: fail at 3, 12: the base case assumes that chosen starts empty
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if chosen.len() == items.len() {
        found.push(chosen.clone());
        return;
    }
    for runner in items {
        if chosen.contains(runner) {
            continue;
        }
        chosen.push(*runner);
        orders(items, chosen, found);
        chosen.pop();
    }
}
