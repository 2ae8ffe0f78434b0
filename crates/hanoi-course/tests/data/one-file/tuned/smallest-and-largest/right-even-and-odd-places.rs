// expect: pass
pub fn min_max(items: &[i32]) -> (i32, i32) {
    if let [only] = items {
        return (*only, *only);
    }
    let evens: Vec<i32> = items.iter().copied().step_by(2).collect();
    let odds: Vec<i32> = items.iter().copied().skip(1).step_by(2).collect();
    let e = min_max(&evens);
    let o = min_max(&odds);
    (e.0.min(o.0), e.1.max(o.1))
}
