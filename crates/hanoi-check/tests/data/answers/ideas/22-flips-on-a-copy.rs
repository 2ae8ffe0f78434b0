// expect: fail at 14, 18, 22: each call flips its own copy of the switches, so the caller never sees what the smaller call flipped
//! Exercise 22: the Gray code. The task is in `README.md`.

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let switches = vec!['0'; n as usize];
    let mut seen = vec![switches.iter().collect::<String>()];
    turn(n as usize, switches, &mut seen);
    seen
}

fn turn(k: usize, mut switches: Vec<char>, seen: &mut Vec<String>) {
    if k == 0 {
        return;
    }
    turn(k - 1, switches.clone(), seen);
    let at = switches.len() - k;
    switches[at] = if switches[at] == '0' { '1' } else { '0' };
    seen.push(switches.iter().collect());
    turn(k - 1, switches.clone(), seen);
}
