// expect: error[no-recursion]
fn each(n: u32, mut f: impl FnMut(u32)) {
    (0..n).for_each(|i| f(i));
}
pub fn gray(n: u32) -> Vec<String> {
    let mut v = vec![];
    each(1 << n, |i| {
        let mut w = String::new();
        each(n, |b| w.insert(0, if (i ^ i / 2) >> b & 1 == 1 { '1' } else { '0' }));
        v.push(w);
    });
    v
}
