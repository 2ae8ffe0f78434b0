// expect: fail at 7: the largest disk's move has no line end
pub fn hanoi(n: u32, source: u8, target: u8, spare: u8) -> String {
    if n == 1 {
        return format!("{source} --> {target}\n");
    }
    let top = hanoi(n - 1, source, spare, target);
    let bottom = format!("{source} --> {target}");
    let top_again = hanoi(n - 1, spare, target, source);
    return top + &bottom + &top_again;
}
