// expect: fail at 8, 9, 12: loops over all the numbers and also adds the shorter countdown
pub fn countdown(n: u32) -> String {
    if n == 0 {
        return "go".to_string();
    }
    let mut output = String::new();
    let mut i = n;
    while i > 0 {
        output += &format!("{i} ");
        i -= 1;
    }
    output + &countdown(n - 1)
}
