// expect: fail at 9: always chooses the first item, whichever one was taken out
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if items.len() == 0 {
        found.push(chosen.to_vec());
    } else {
        for i in 0..items.len() {
            let mut remaining = items.to_vec();
            remaining.remove(i);
            chosen.push(items[0]);
            orders(&remaining, chosen, found);
            chosen.pop();
        }
    }
}
