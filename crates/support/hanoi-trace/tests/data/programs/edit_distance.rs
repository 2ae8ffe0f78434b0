fn distance(a: &[u8], b: &[u8], table: &mut [[Option<usize>; 4]; 4]) -> usize {
    if let Some(known) = table[a.len()][b.len()] {
        return known;
    }
    let best = match (a, b) {
        ([], rest) | (rest, []) => rest.len(),
        ([x, a_rest @ ..], [y, b_rest @ ..]) if x == y => distance(a_rest, b_rest, table),
        _ => {
            1 + distance(&a[1..], b, table).min(distance(a, &b[1..], table)).min(distance(
                &a[1..],
                &b[1..],
                table,
            ))
        }
    };
    table[a.len()][b.len()] = Some(best);
    best
}
fn main() {
    println!("{}", distance(b"cat", b"act", &mut [[None; 4]; 4]));
}
