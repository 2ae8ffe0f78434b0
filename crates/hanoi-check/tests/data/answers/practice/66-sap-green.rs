// expect: fail at 10: always chooses the first item, not the one that was removed
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.len() == 0 {
        found.push(chosen.to_vec());
    } else {
        let mut i = 0;
        while i < items.len() {
            let mut rest = items.to_vec();
            rest.remove(i);
            chosen.push(items[0]);
            orders(&rest, chosen, found);
            chosen.pop();
            i += 1;
        }
    }
}
