// expect: fail at 27: the tower helper's second call starts from the source rather than from the spare peg
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut out = Vec::new();
    if let [rest @ .., largest] = pegs {
        if *largest == goal {
            out = gather(rest, goal);
        } else {
            let free = 6 - largest - goal;
            out = gather(rest, free);
            out.push((*largest, goal));
            tower(rest.len(), free, goal, &mut out);
        }
    }
    out
}

fn tower(size: usize, a: u8, b: u8, out: &mut Vec<(u8, u8)>) {
    if size > 0 {
        let c = 6 - a - b;
        tower(size - 1, a, c, out);
        out.push((a, b));
        tower(size - 1, a, b, out);
    }
}
