// expect: fail at 23: the parked tower is moved as n disks
fn hanoi(n: usize, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut m = hanoi(n - 1, fr, h, to);
    m.push((fr, to));
    m.extend(hanoi(n - 1, h, to, fr));
    m
}

pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let n = pegs.len();
    if n == 0 {
        Vec::new()
    } else if pegs[n - 1] == goal {
        gather(&pegs[..n - 1], goal)
    } else {
        let fr = pegs[n - 1];
        let third = 6 - fr - goal;
        let mut m = gather(&pegs[..n - 1], third);
        m.push((fr, goal));
        m.extend(hanoi(n, third, goal, fr));
        m
    }
}
