fn paths(r: usize, c: usize, known: &mut Vec<Vec<Option<u64>>>) -> u64 {
    if r == 0 || c == 0 {
        return 1;
    }
    if let Some(count) = known[r][c] {
        return count;
    }
    let count = paths(r - 1, c, known) + paths(r, c - 1, known);
    known[r][c] = Some(count);
    count
}
fn main() {
    let mut known = vec![vec![None; 4]; 3];
    println!("{}", paths(2, 3, &mut known));
}
