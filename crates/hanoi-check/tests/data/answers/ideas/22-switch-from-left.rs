// expect: fail at 9: switch k is counted from the left of the word instead of from the right
//! Exercise 22: the Gray code. The task is in `README.md`.

fn flips(k: usize, switches: &mut Vec<char>, log: &mut Vec<String>) {
    if k == 0 {
        return;
    }
    flips(k - 1, switches, log);
    let at = k - 1;
    switches[at] = if switches[at] == '0' { '1' } else { '0' };
    log.push(switches.iter().collect());
    flips(k - 1, switches, log);
}

/// Returns all the words of `n` digits 0 and 1, in the order of the Gray code.
///
/// `n` is at least 1.
pub fn gray(n: u32) -> Vec<String> {
    let mut switches = vec!['0'; n as usize];
    let mut log = vec!["0".repeat(n as usize)];
    flips(n as usize, &mut switches, &mut log);
    log
}
