// expect: pass
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    go(stairs, longest, &mut vec![], &mut found);
    found
}

fn go(left: u32, longest: u32, taken: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if left == 0 {
        found.push(taken.clone());
    }
    for stride in (1..=left.min(longest)).rev() {
        taken.push(stride);
        go(left - stride, longest, taken, found);
        taken.pop();
    }
}
