// expect: fail at 14, 15, 16: a stride stays in the shared path after its call
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    let mut out = Vec::new();
    explore(stairs, longest, &mut Vec::new(), &mut out);
    out
}

fn explore(left: u32, longest: u32, path: &mut Vec<u32>, out: &mut Vec<Vec<u32>>) {
    if left == 0 {
        out.push(path.clone());
        return;
    }
    for stride in 1..=longest.min(left) {
        path.push(stride);
        explore(left - stride, longest, path, out);
    }
}
