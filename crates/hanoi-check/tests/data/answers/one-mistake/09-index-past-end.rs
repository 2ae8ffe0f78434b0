// expect: fail at 8, 9: <= reads one past the top of a tower
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut s = String::new();
    let mut y = n;
    while y > 0 {
        y -= 1;
        for t in towers {
            if y <= t.len() {
                let size = t[y];
                let pad = " ".repeat(n - size);
                s += &format!("{pad}{}{pad} ", "=".repeat(2 * size + 1));
            } else {
                let pad = " ".repeat(n);
                s += &format!("{pad}|{pad} ");
            }
        }
        s += "\n";
    }
    s + &"-".repeat(6 * n + 5) + "\n"
}
