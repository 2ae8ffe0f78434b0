// expect: fail at 5: a pair is returned as it stands, without comparing its items
pub fn min_max(items: &[i32]) -> (i32, i32) {
    match items {
        [a] => (*a, *a),
        [a, b] => (*a, *b),
        _ => {
            let (left, right) = items.split_at(items.len() / 2);
            combine(min_max(left), min_max(right))
        }
    }
}

fn combine(p: (i32, i32), q: (i32, i32)) -> (i32, i32) {
    (p.0.min(q.0), p.1.max(q.1))
}
