// expect: fail at 11, 12: the move is recorded but the disk's position is not updated, so later steps look for it on its old peg
//! Exercise 13: a more general problem, and a shorter recursion. The task is in `README.md`.

fn bring(count: usize, place: &mut Vec<u8>, target: u8, out: &mut Vec<(u8, u8)>) {
    if count == 0 {
        return;
    }
    let now = place[count - 1];
    if now != target {
        bring(count - 1, place, 6 - now - target, out);
        out.push((now, target));
    }
    bring(count - 1, place, target, out);
}

/// Returns the fewest moves, each as `(from, to)`, that bring all the disks to peg `goal`.
///
/// Disk 1, the smallest, is on `pegs[0]`, disk 2 is on `pegs[1]`, and so on.
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let mut out = Vec::new();
    bring(pegs.len(), &mut pegs.to_vec(), goal, &mut out);
    out
}
