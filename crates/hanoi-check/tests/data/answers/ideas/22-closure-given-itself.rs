// expect: pass
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    struct Again<'a>(&'a dyn Fn(&Again, u32) -> Vec<String>);
    let build = Again(&|again, digits| {
        if digits == 1 {
            return vec!["0".to_string(), "1".to_string()];
        }
        let high = (again.0)(again, digits / 2);
        let mut low = (again.0)(again, digits - digits / 2);
        let mut words = Vec::new();
        for front in &high {
            words.extend(low.iter().map(|back| format!("{front}{back}")));
            low.reverse();
        }
        words
    });
    (build.0)(&build, n)
}
