// expect: pass
pub fn orders(items: &[u32], chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    let start = chosen.len();
    let mut line = [chosen.as_slice(), items].concat();
    shuffle(&mut line, start, found);
}

fn shuffle(line: &mut Vec<u32>, fixed: usize, found: &mut Vec<Vec<u32>>) {
    if fixed == line.len() {
        found.push(line.clone());
    }
    for other in fixed..line.len() {
        line.swap(fixed, other);
        shuffle(line, fixed + 1, found);
        line.swap(fixed, other);
    }
}
